package merge2048.results.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/**
 * The winners of a sweep at a glance. One parameter runs across, and whatever else differs between the rankings runs down.
 *
 * @param corner the headings of what runs down
 * @param across the headings of the columns
 */
record SweepGrid(List<String> corner, List<String> across, List<Row> rows) {
    /** More columns than this would not fit on the page. */
    private static final int MOST_COLUMNS = 6;

    /** {@code startsGroup} marks a row whose first label differs from that of the row above. */
    record Row(List<String> labels, boolean startsGroup, List<Cell> cells) {}

    /**
     * A place in the grid, which holds one winner or none.
     *
     * @param link the number of the ranking on the page
     * @param kind {@code usual}, or what makes it worth a look: {@code upset} or {@code open}
     */
    record Cell(List<Winner> winner, int link, String kind) {}

    static SweepGrid of(Analysis analysis, JobNames names) {
        List<Ranking> rankings = analysis.rankings();
        Map<String, List<String>> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (Ranking ranking : rankings) {
            names.withoutShared(ranking.job())
                    .params()
                    .keySet()
                    .forEach(param -> values.computeIfAbsent(
                            param,
                            key -> rankings.stream()
                                    .map(other -> other.job().param(param))
                                    .distinct()
                                    .toList()));
        }
        // Sizes read best from left to right. Failing that, the most values make the fewest rows.
        String across = values.keySet().stream()
                .filter(param -> values.getOrDefault(param, List.of()).size() <= MOST_COLUMNS)
                .max(Comparator.comparing((String param) -> param.equals("size"))
                        .thenComparing(
                                param -> values.getOrDefault(param, List.of()).size()))
                .orElse("");
        List<String> columns = Objects.requireNonNullElse(values.remove(across), List.of(""));

        Map<String, Function<Ranking, String>> down = new LinkedHashMap<>();
        if (analysis.files().size() > 1) {
            down.put("result file", names::source);
        }
        if (!names.areOfOneKind()) {
            down.put("benchmark", ranking -> names.kind(ranking.job()));
        }
        values.keySet()
                .forEach(param -> down.put(param, ranking -> ranking.job().param(param)));

        String usual =
                SummarySection.usualWinner(analysis).map(Map.Entry::getKey).orElse("");
        Map<List<String>, List<Cell>> cells = new LinkedHashMap<>();
        for (int number = 0; number < rankings.size(); number++) {
            Ranking ranking = rankings.get(number);
            Winner winner = Winner.of(ranking);
            String kind = !winner.isClear() ? "open" : winner.name().equals(usual) ? "usual" : "upset";
            cells.computeIfAbsent(
                            down.values().stream()
                                    .map(label -> label.apply(ranking))
                                    .toList(),
                            labels -> new ArrayList<>(Collections.nCopies(columns.size(), new Cell(List.of(), 0, ""))))
                    .set(columns.indexOf(ranking.job().param(across)), new Cell(List.of(winner), number + 1, kind));
        }
        List<String> headings = columns.stream()
                .map(value -> value.isEmpty() ? "" : across + " " + value)
                .toList();
        return new SweepGrid(List.copyOf(down.keySet()), headings, rows(cells));
    }

    /** A first label that repeats the one above is left blank, so that its rows read as a group. */
    private static List<Row> rows(Map<List<String>, List<Cell>> cells) {
        List<Row> rows = new ArrayList<>();
        String above = null;
        for (Map.Entry<List<String>, List<Cell>> row : cells.entrySet()) {
            List<String> labels = new ArrayList<>(row.getKey());
            boolean starts = labels.size() < 2 || !labels.get(0).equals(above);
            if (!starts) {
                labels.set(0, "");
            } else if (!labels.isEmpty()) {
                above = labels.get(0);
            }
            rows.add(new Row(labels, starts, row.getValue()));
        }
        return rows;
    }
}
