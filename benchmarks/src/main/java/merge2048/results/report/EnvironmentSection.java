package merge2048.results.report;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;

/** What the runs tell about their set-up: a column for each run, or for each of its runtimes. */
final class EnvironmentSection {
    private EnvironmentSection() {}

    /** Empty if they tell nothing. */
    static List<Section> of(Analysis analysis) {
        List<String> header = new ArrayList<>(List.of("file"));
        Map<String, List<String>> byLabel = new LinkedHashMap<>();
        BiConsumer<String, String> add =
                (label, cell) -> byLabel.computeIfAbsent(label, key -> new ArrayList<>(List.of(key)))
                        .add(cell);
        for (Run run : analysis.runs()) {
            run.grouped(job -> run.format() > 1 ? job.param(Job.RUNTIME) : "").forEach((runtime, results) -> {
                header.add(run.name() + (runtime.isEmpty() ? "" : ": " + runtime));
                add.accept("Date", run.history().date());
                for (Fact fact : EnumSet.complementOf(EnumSet.of(Fact.FLAGS_HASH, Fact.BOARDS))) {
                    add.accept(fact.label(), fact.valuesIn(results));
                }
            });
        }
        List<List<String>> rows = new ArrayList<>(byLabel.values());
        rows.removeIf(row -> row.stream().skip(1).allMatch(String::isEmpty));
        return rows.isEmpty() ? List.of() : List.of(new Section("Environment", header, rows, List.of()));
    }
}
