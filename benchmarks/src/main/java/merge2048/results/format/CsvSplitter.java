package merge2048.results.format;

import static java.util.Comparator.comparing;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import merge2048.results.format.CellTable.Row;

/** Splits a JMH table in delimited text into cells: CSV, SCSV, Markdown, or what a spreadsheet made of them. */
final class CsvSplitter {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    /** Spaces, quotes, and Markdown's stars for bold type. */
    private static final String AROUND_HEADING = "[\\h\"*]{0,40}";

    /** A cell that holds {@code Benchmark} or {@code Score}. A header has both. */
    private static final Pattern HEADING = Pattern.compile(
            "(?i)(^|[,;\t|])" + AROUND_HEADING + "(benchmark|score)" + AROUND_HEADING + "(?=$|[,;\t|])");

    private static final Pattern MARKDOWN_FENCE = Pattern.compile("\\h*(```|~~~)");

    /** An empty cell, or one of the rule under a Markdown table's header, such as {@code :--}. */
    private static final Pattern NO_CONTENT = Pattern.compile("|:?-+:?");

    private CsvSplitter() {}

    static boolean isHeader(String line) {
        return HEADING.matcher(line).results().count() >= 2;
    }

    /** The first of the lines is the header, and the source stands on it. */
    static CellTable split(List<String> lines, boolean hasLastLineEnd, Source source) {
        long bodyLines = lines.stream()
                .skip(1)
                .takeWhile(line -> !MARKDOWN_FENCE.matcher(line).lookingAt())
                .count();
        List<String> beforeFence = lines.subList(0, 1 + (int) bodyLines);
        char separator = Collections.max(SEPARATORS, comparing(mark -> count(mark, lines.get(0))));
        List<Row> rows = rows(String.join("\n", beforeFence), separator, source);
        CellTable.Form form = switch (separator) {
            case ',' -> CellTable.Form.COMMAS;
            case ';' -> CellTable.Form.SEMICOLONS;
            default -> CellTable.Form.TABS_OR_BARS;
        };
        boolean ended = hasLastLineEnd || beforeFence.size() < lines.size();
        CellTable table = new CellTable(rows.get(0), rows.subList(1, rows.size()), form, ended);
        return table.column("Cnt") < 0 ? table : TextTableSplitter.fromCells(table, source);
    }

    private static List<Row> rows(String text, char separator, Source source) {
        long linesAbove = source.line() - 1;
        List<Row> rows = new ArrayList<>();
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)) {
                source.moveTo(linesAbove + record.getStartingLineNumber());
                Row row = new Row(source.line(), record.getFields());
                if (!row.cells().stream().allMatch(NO_CONTENT.asMatchPredicate())) {
                    rows.add(row);
                }
            }
        } catch (CsvParseException e) {
            source.moveTo(source.line() + 1);
            throw source.error("broken CSV: a stray quote, or a row too large to be a result");
        }
        if (count('"', text) % 2 == 1) {
            throw source.error("a quote is never closed: is the file cut off?");
        }
        return rows;
    }

    private static long count(char mark, String text) {
        return text.chars().filter(c -> c == mark).count();
    }
}
