package merge2048.results.stats;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.Run;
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
            warnings.addAll(run.doubts());
            about(run).forEach(warning -> warnings.add(several ? run.name() + ": " + warning : warning));
        }
        if (analysis.runs().stream().anyMatch(run -> run.format() > 1)) {
            for (Run run : analysis.runs()) {
                if (run.format() == 1
                        && run.results().stream().anyMatch(row -> row.job().isOf(OurBenchmark.MOVE))) {
                    warnings.add(
                            run.name() + ": MoveBenchmark scores of format 1 include the harness's loop and its cache"
                                    + " misses, so a change against a newer file is not the kernel's");
                }
            }
        }
        for (Ranking ranking : analysis.rankings()) {
            about(ranking, analysis.baseline())
                    .forEach(warning -> warnings.add(several ? ranking.runNames() + ": " + warning : warning));
        }
        return List.copyOf(warnings);
    }

    private static List<String> about(Run run) {
        List<String> warnings = new ArrayList<>();
        if (!run.history().complete() && run.results().stream().noneMatch(Result::failed)) {
            warnings.add("partial results: the run is still going or was stopped"
                    + (run.format() == 1 ? ", or a kernel failed" : ""));
        }
        warnings.addAll(run.disturbances());
        List<String> limited = run.results().stream()
                .filter(result -> result.fact(Fact.JIT).equalsIgnoreCase("limited"))
                .map(result -> result.job().param(Job.RUNTIME))
                .distinct()
                .toList();
        for (String runtime : limited) {
            warnings.add(
                    (runtime.isEmpty() ? "the JVM" : "runtime " + runtime)
                            + " has its optimising compiler turned off, as by -XX:TieredStopAtLevel=1; vector suffers most from that");
        }
        return warnings;
    }

    private static List<String> about(Ranking ranking, @Nullable String baseline) {
        List<String> warnings = new ArrayList<>();
        List<Standing> standings = ranking.standings();
        if (baseline != null && !standings.isEmpty() && ranking.find(baseline).isEmpty()) {
            warnings.add("a job has no score for " + baseline
                    + ", so its ratios are to its leader, and its changes are in plain time");
        }
        boolean close = IntStream.range(1, standings.size())
                .anyMatch(i -> standings.get(i).nanos()
                        < PLAUSIBLE_DRIFT * standings.get(i - 1).nanos());
        if (close && !ranking.ranInRounds()) {
            warnings.add(
                    "the forks did not take turns: intervals allow for a drift of 4%, but a machine can drift more");
        }
        if (close
                && standings.stream()
                        .anyMatch(standing -> standing.result().forks().size() < 2)) {
            warnings.add("the statistics are weaker: fork data is missing, or there is only one fork");
        }
        List<String> cold = standings.stream()
                .filter(standing -> standing.verdict() == Verdict.COLD)
                .map(Standing::name)
                .toList();
        if (!cold.isEmpty()) {
            warnings.add("forks of " + String.join(", ", cold) + " were timed while still warming up");
        }
        return warnings;
    }
}
