package merge2048.results;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a result file, and tells its format by its content: without {@code -rf}, JMH writes CSV into a {@code .json}. */
public final class ResultReader {
    private static final Pattern JSON =
            Pattern.compile("\\s*+(\\{|\\[\\s*+([\\[\\]{\"]|\\d++\\s*+[,\\]]\\s*+($|\\d)|$))");

    /** Control characters that not even a console log has. */
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x06]");

    private ResultReader() {}

    /**
     * Reads the text of a file.
     *
     * @param name what messages and reports call the file
     * @param contestantParam the parameter that names the contestants, in the rows that have it
     */
    public static Run parse(String name, String content, String contestantParam) {
        ResultCollector collector = new ResultCollector(name, contestantParam);
        // The second is Windows-1252's micro sign, which could not be decoded.
        String text = content.replaceAll("[\uFEFF\u001a]", "").replaceAll("\uFFFD(?=s/op)|(?<=ops/)\uFFFD", "u");
        if (text.isBlank()) {
            throw collector.error("no results: the file is empty");
        }
        Matcher binary = BINARY.matcher(text);
        if (binary.find()) {
            collector.line = text.substring(0, binary.end()).lines().count();
            throw collector.error("binary data, not text; from a spreadsheet, save as CSV");
        }
        if (JSON.matcher(text).lookingAt()) {
            new JsonResultReader(collector).read(text);
        } else {
            CellTable table = TextTableSplitter.find(text, collector)
                    .or(() -> CsvSplitter.find(text, collector))
                    .orElseThrow(() -> collector.error("not a JMH result: it is not JSON, and has no header as JMH"
                            + " writes it, with the columns Benchmark, Mode, Score and Unit"));
            TableResultReader.read(table, collector);
        }
        return collector.finish();
    }
}
