package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Fact;
import merge2048.results.Pace;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.format.PaceText;
import merge2048.results.stats.Analysis;

/** What the runs tell about their set-up: a column for each run, or for each of its runtimes. */
final class EnvironmentSection {
    /** The first tells a reader nothing, and a ranking's title has the others. */
    private static final EnumSet<Fact> NOT_SHOWN = EnumSet.of(Fact.FLAGS_HASH, Fact.BOARDS, Fact.SAMPLE);

    private EnvironmentSection() {}

    /** Empty if they tell nothing. */
    static List<Section> of(Analysis analysis) {
        Map<String, List<String>> rowsByLabel = new LinkedHashMap<>();
        for (Run run : analysis.runs()) {
            run.byRuntime().forEach((runtime, results) -> {
                column(run, runtime, results).forEach((label, cell) -> {
                    rowsByLabel.putIfAbsent(label, new ArrayList<>(List.of(label)));
                    rowsByLabel.get(label).add(cell);
                });
            });
        }
        List<List<String>> rows = new ArrayList<>(rowsByLabel.values());
        rows.removeIf(row -> row.stream().skip(1).allMatch(String::isEmpty));
        return rows.size() > 1 ? List.of(Section.of("Environment", Table.ofRows(rows))) : List.of();
    }

    private static Map<String, String> column(Run run, String runtime, List<Result> results) {
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("file", run.name() + (runtime.isEmpty() ? "" : ": " + runtime));
        cells.put("Date", run.history().date());
        for (Fact fact : EnumSet.complementOf(NOT_SHOWN)) {
            cells.put(fact.label(), Wording.values(fact, results));
        }
        Stream<Pace> paces = results.stream()
                .flatMap(row -> Stream.ofNullable(row.conditions().pace()));
        cells.put("Iterations", paces.map(PaceText::of).distinct().sorted().collect(joining(" | ")));
        return cells;
    }
}
