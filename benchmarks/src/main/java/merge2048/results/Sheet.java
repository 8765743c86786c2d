package merge2048.results;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The cells of a JMH table in delimited text, from its header down, without empty rows, padding or full-width forms.
 *
 * @param ended whether the last row has its line end
 */
record Sheet(char separator, Row header, List<Row> body, boolean ended) {
    private static final Pattern LINE = Pattern.compile("([^\r\n]*)(\r\n|\r|\n|\\z)");
    private static final Pattern HEADER =
            Pattern.compile("(?i)(^|[,;\t|])[\\h\"]{0,40}(benchmark|score)[\\h\"]{0,40}(?=$|[,;\t|])");
    private static final Pattern PADDING = Pattern.compile("^[\\h\\s\\p{Cf}]+|(?<![\\h\\s\\p{Cf}])[\\h\\s\\p{Cf}]+$");

    record Row(long line, List<String> cells) {
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** Whatever stands above the header, such as a title or {@code sep=;}, is passed over. */
    static Sheet find(String text, Rows rows) {
        Matcher line = LINE.matcher(text);
        for (int above = 0; above < 100 && line.find(); above++) {
            String header = line.group(1);
            if (HEADER.matcher(header).results().count() >= 2) {
                char separator = Stream.of(',', ';', '\t', '|')
                        .max(Comparator.comparingLong(
                                mark -> header.chars().filter(c -> c == mark).count()))
                        .orElseThrow();
                return split(text.substring(line.start()), separator, above, rows);
            }
        }
        throw rows.error("not a JMH result: it is not JSON, and has no header with the columns Benchmark and Score");
    }

    private static Sheet split(String text, char separator, int above, Rows rows) {
        List<Row> all = new ArrayList<>();
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(true)
                    .ofCsvRecord(text)) {
                rows.line = above + record.getStartingLineNumber();
                List<String> cells = record.getFields().stream()
                        .map(cell -> PADDING.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                                .replaceAll(""))
                        .toList();
                if (!cells.stream().allMatch(String::isEmpty)) {
                    all.add(new Row(rows.line, cells));
                }
            }
        } catch (CsvParseException e) {
            rows.line++;
            throw rows.error("broken CSV: a stray quote, or a row too large to be a result");
        }
        if (text.chars().filter(c -> c == '"').count() % 2 == 1) {
            throw rows.error("a quote is never closed: is the file cut off?");
        }
        return new Sheet(separator, all.get(0), all.subList(1, all.size()), text.endsWith("\n") || text.endsWith("\r"));
    }

    /** The column with this heading, whatever its letter case, spaces or bracketed remark; or -1. */
    int column(String name) {
        return header.cells.stream().map(Sheet::bare).toList().indexOf(bare(name));
    }

    static String bare(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("\\(.*|[\\h\\s_-]", "");
    }
}
