package merge2048.results.format;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Reads a result file, and tells its format by its content: without {@code -rf}, JMH writes CSV into a {@code .json}. */
public final class ResultReader {
    /**
     * What follows the bracket that opens a JSON list. A title, such as {@code [draft]} or {@code [1] Results}, goes on
     * otherwise.
     */
    private static final String FIRST_ELEMENT = "[\\[\\]{\"]|\\d++\\s*+[,\\]]\\s*+($|\\d)|$";

    private static final Pattern JSON = Pattern.compile("\\s*+(\\{|\\[\\s*+(" + FIRST_ELEMENT + "))");

    /** Control characters that not even a console log has. */
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x06]");

    /** A zero-width space, which joining files leaves between them, and the mark that ends a DOS file. */
    private static final Pattern INVISIBLE = Pattern.compile("[\uFEFF\u001a]");

    /** The zeros with which a fixed-width export fills up a cell. */
    private static final Pattern FILLER = Pattern.compile("(?<!\\x00)\\x00++(?=[\",;\\t\\r\\n]|$)");

    private ResultReader() {}

    /**
     * Reads the text of a file.
     *
     * @param name what messages and reports call the file
     * @param contestantParam the parameter that names the contestants, in the rows that have it; null for none
     */
    public static ResultFile parse(String name, String content, @Nullable String contestantParam) {
        Source source = new Source(name);
        String visible = INVISIBLE.matcher(content).replaceAll("");
        String text = FILLER.matcher(visible).replaceAll("");
        if (text.isBlank()) {
            throw source.error("no results: the file is empty");
        }
        Matcher binary = BINARY.matcher(text);
        if (binary.find()) {
            source.moveTo(text.substring(0, binary.end()).lines().count());
            throw source.error("binary data, not text; from a spreadsheet, save as CSV");
        }
        ResultCollector collector = new ResultCollector(source, contestantParam);
        ResultFormatType format = ResultFormatType.JSON;
        if (JSON.matcher(text).lookingAt()) {
            new JsonResultReader(collector, source).read(text);
        } else {
            List<CellTable> tables = TableFinder.all(text, source);
            tables.forEach(table -> TableResultReader.read(table, collector, source));
            format = tables.get(0).form() == CellTable.Form.SEMICOLONS ? ResultFormatType.SCSV : ResultFormatType.CSV;
        }
        Run run = collector.finish();
        return new ResultFile(run, format, source.firstAddition());
    }
}
