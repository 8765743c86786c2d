package merge2048.results;

import java.util.regex.Pattern;

/** Reads a result file, and tells its format by its content: without {@code -rf}, JMH writes CSV into a {@code .json}. */
public final class ResultReader {
    private static final Pattern JSON =
            Pattern.compile("\\s*+(\\{|\\[\\s*+([\\[\\]{\"]|\\d++\\s*+[,\\]]\\s*+($|\\d)|$))");

    private ResultReader() {}

    /**
     * Reads the text of a file.
     *
     * @param name what messages and reports call the file
     * @param contestantParam the parameter that names the contestants, in the rows that have it
     */
    public static ResultFile parse(String name, String content, String contestantParam) {
        ResultCollector collector = new ResultCollector(name, contestantParam);
        String text = content.replace("\uFEFF", "").replace("\u001a", "");
        if (text.isBlank()) {
            throw collector.error("no results: the file is empty");
        }
        if (text.indexOf('\0') >= 0) {
            collector.line = text.substring(0, text.indexOf('\0') + 1).lines().count();
            throw collector.error("binary data, not text; from a spreadsheet, save as CSV");
        }
        if (JSON.matcher(text).lookingAt()) {
            JsonResultReader.read(text, collector);
        } else {
            CellTable table = TextTableSplitter.find(text, collector)
                    .or(() -> CsvSplitter.find(text, collector))
                    .orElseThrow(
                            () -> collector.error(
                                    "not a JMH result: it is not JSON, and has no header with the columns Benchmark and Score"));
            TableResultReader.read(table, collector);
        }
        return collector.finish();
    }
}
