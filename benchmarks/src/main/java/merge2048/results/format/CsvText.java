package merge2048.results.format;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import merge2048.input.Printable;

/** Writes a table as RFC 4180 text, in which no cell is a formula to a spreadsheet. */
public final class CsvText {
    private static final Pattern STARTS_A_FORMULA = Pattern.compile("\\s*[=+@-]");
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-[\\d.]+");

    private CsvText() {}

    /** Each row has its cells by their headings. */
    public static String of(Collection<String> header, List<Map<String, String>> rows, char separator) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            csv.writeRecord(header.stream().map(CsvText::asText).toList());
            for (Map<String, String> row : rows) {
                csv.writeRecord(header.stream()
                        .map(heading -> asText(row.getOrDefault(heading, "")))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A spreadsheet takes a cell that starts with an apostrophe for text. */
    private static String asText(String cell) {
        String text = Printable.of(cell);
        boolean formula = STARTS_A_FORMULA.matcher(text).lookingAt()
                && !NEGATIVE_NUMBER.matcher(text).matches();
        return formula ? "'" + text : text;
    }
}
