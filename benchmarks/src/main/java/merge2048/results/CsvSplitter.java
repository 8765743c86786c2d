package merge2048.results;

import static java.util.Comparator.comparing;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.results.CellTable.Row;

/** Finds a JMH table in delimited text: CSV, SCSV, Markdown, or what a spreadsheet made of them. */
final class CsvSplitter {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final Pattern LINE = Pattern.compile("([^\r\n]*)(\r\n|\r|\n|\\z)");
    private static final Pattern HEADING =
            Pattern.compile("(?i)(^|[,;\t|])[\\h\"*\uFFFD]{0,40}(benchmark|score)[\\h\"*\uFFFD]{0,40}(?=$|[,;\t|])");
    private static final Pattern MARKDOWN_FENCE = Pattern.compile("(?m)^\\h*(```|~~~)");

    private CsvSplitter() {}

    /** Whatever stands above the header, such as a title or {@code sep=;}, is passed over. */
    static Optional<CellTable> find(String text, ResultCollector collector) {
        Matcher line = LINE.matcher(text);
        for (int above = 0; above < 100 && line.find(); above++) {
            String header = line.group(1);
            if (HEADING.matcher(header).results().count() >= 2) {
                char separator =
                        Collections.max(SEPARATORS, comparing(mark -> header.split("[" + mark + "]", -1).length));
                Matcher fence = MARKDOWN_FENCE.matcher(text);
                int end = fence.find(line.end()) ? fence.start() : text.length();
                return Optional.of(split(text.substring(line.start(), end), separator, above, collector));
            }
        }
        return Optional.empty();
    }

    private static CellTable split(String text, char separator, int above, ResultCollector collector) {
        List<Row> rows = new ArrayList<>();
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)) {
                collector.line = above + record.getStartingLineNumber();
                Row row = new Row(collector.line, record.getFields());
                if (!row.cells().stream().allMatch(cell -> cell.matches("|:?-+:?"))) { // empty, or a rule of Markdown
                    rows.add(row);
                }
            }
        } catch (CsvParseException e) {
            collector.line++;
            throw collector.error("broken CSV: a stray quote, or a row too large to be a result");
        }
        if (text.chars().filter(c -> c == '"').count() % 2 == 1) {
            throw collector.error("a quote is never closed: is the file cut off?");
        }
        boolean ended = text.endsWith("\n") || text.endsWith("\r");
        CellTable table = new CellTable(rows.get(0), rows.subList(1, rows.size()), separator == ',', 6, ended);
        return table.column("Cnt") < 0 ? table : TextTableSplitter.fromCells(table, collector);
    }
}
