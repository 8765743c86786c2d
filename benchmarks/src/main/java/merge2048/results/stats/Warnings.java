package merge2048.results.stats;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Standing.Verdict;
import org.jspecify.annotations.Nullable;

/** Reasons to trust a verdict less. Noise is not among them: the intervals show it. */
final class Warnings {
    /** A shared host can change its speed by this much, so without rounds a smaller gap may be its doing. */
    private static final double PLAUSIBLE_DRIFT = 1.7;

    private Warnings() {}

    static List<String> about(Analysis analysis) {
        Set<String> warnings = new LinkedHashSet<>();
        boolean several = analysis.runs().size() > 1;

        for (Run run : analysis.runs()) {
            run.doubts().forEach(doubt -> warnings.add(run.name() + ", " + doubt.description()));
            check(run, warning -> warnings.add((several ? run.name() + ": " : "") + warning));
        }
        for (Ranking ranking : analysis.rankings()) {
            String source = several ? ranking.runNames() + ": " : "";
            check(ranking, analysis.baseline(), warning -> warnings.add(source + warning));
        }
        return List.copyOf(warnings);
    }

    private static void check(Run run, Consumer<String> warn) {
        if (!run.history().complete() && run.failed().isEmpty()) {
            warn.accept("partial results: the run is still going or was stopped");
        }
        run.disturbances().forEach(sign -> warn.accept(sign.description()));
        for (Result result : run.results()) {
            String runtime = result.job().param(Job.RUNTIME);
            if (result.fact(Fact.JIT).equalsIgnoreCase("limited")) {
                warn.accept((runtime.isEmpty() ? "the JVM" : "runtime " + runtime) + " has its optimising compiler"
                        + " turned off, as by -XX:TieredStopAtLevel=1; the SIMD kernels suffer most from that");
            }
        }
    }

    private static void check(Ranking ranking, @Nullable String baseline, Consumer<String> warn) {
        List<Standing> rows = ranking.standings();
        if (baseline != null && !rows.isEmpty() && ranking.find(baseline).isEmpty()) {
            warn.accept("a job has no score for " + baseline
                    + ", so its ratios are to its leader, and its changes are in plain time");
        }
        boolean close = IntStream.range(1, rows.size())
                .anyMatch(i -> rows.get(i).nanos() / rows.get(i - 1).nanos() < PLAUSIBLE_DRIFT);
        if (close && !ranking.ranInRounds()) {
            warn.accept(
                    "the forks did not take turns: intervals allow for a drift of 4%, but a machine can drift more");
        }
        if (close && rows.stream().anyMatch(row -> row.result().forks().size() < 2)) {
            warn.accept("the statistics are weaker: fork data is missing, or there is only one fork");
        }
        rows.stream()
                .filter(row -> row.verdict() == Verdict.COLD)
                .forEach(row -> warn.accept("forks of " + row.name() + " were timed while still warming up"));
    }
}
