package merge2048.results;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.regex.Pattern;
import merge2048.input.TextInput;

/** Reads a result file, telling JSON from CSV by its content: JMH writes CSV into a {@code .json} without {@code -rf}. */
public final class ResultReader {
    private static final Pattern JSON = Pattern.compile("\\s*+(\\{|\\[\\s*+([\\[\\]{\"\\d]|$))");

    private ResultReader() {}

    public static ResultFile read(String file) {
        StringWriter text = new StringWriter();
        try (Reader in = TextInput.open(file)) {
            in.transferTo(text);
        } catch (IOException e) {
            throw TextInput.cannot("read", TextInput.name(file), e);
        }
        return parse(TextInput.name(file), text.toString());
    }

    public static ResultFile parse(String name, String content) {
        Rows rows = new Rows(name);
        String text = content.replace("\uFEFF", "").replace("\u001a", "");
        if (text.isBlank()) {
            throw rows.error("no results: the file is empty");
        }
        if (text.indexOf('\0') >= 0) {
            rows.line = text.substring(0, text.indexOf('\0') + 1).lines().count();
            throw rows.error("binary data, not text; from a spreadsheet, save as CSV");
        }
        if (JSON.matcher(text).lookingAt()) {
            JsonResults.read(text, rows);
        } else {
            CsvResults.read(text, rows);
        }
        return rows.finish();
    }
}
