package merge2048.results.report;

import java.util.List;

/**
 * A titled table, the sentences under it, and its charts. Text, Markdown and HTML all show the same ones.
 *
 * @param sides the files or runtimes that the table sets side by side, if it does
 * @param notes remarks on single rows
 * @param verdict what the table comes to, the main sentence first
 */
record Section(
        String title,
        List<Side> sides,
        Table table,
        List<String> notes,
        List<String> verdict,
        List<IntervalChart> intervals,
        List<LineChart> lines) {
    /**
     * What a heading such as {@code B} stands for.
     *
     * @param differences how its set-up differs from that of the first side; empty if it does not
     */
    record Side(String label, String name, String differences) {
        String description() {
            return name.isEmpty() || differences.isEmpty() ? name + differences : name + " (" + differences + ")";
        }
    }

    static Section of(String title, Table table) {
        return new Section(title, List.of(), table, List.of(), List.of(), List.of(), List.of());
    }

    Section withoutVerdict() {
        return new Section(title, sides, table, notes, List.of(), intervals, lines);
    }
}
