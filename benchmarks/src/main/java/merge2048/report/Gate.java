package merge2048.report;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import merge2048.results.Result;
import merge2048.stats.Analysis;
import merge2048.stats.Change;
import merge2048.stats.Comparison;

/**
 * The outcome of {@code --fail-if-slower}. A loss past the limit fails, however wide its interval, since too little data must
 * never pass. Only drift that the runs themselves show can excuse one, which then becomes a doubt.
 */
public record Gate(List<String> failures, List<String> doubts) {
    public static Gate of(Analysis analysis, double percent) {
        JobNames names = new JobNames(analysis);
        Function<Result, String> describe = result -> result.contestant() + " on " + names.full(result.job());
        Gate gate = new Gate(new ArrayList<>(), new ArrayList<>());
        for (Comparison comparison : analysis.comparisons()) {
            if (comparison.ofRuntimes()) {
                continue;
            }
            String later = comparison.to().name();
            comparison.missing().forEach(result -> gate.failures.add(later + " lacks " + describe.apply(result)));
            comparison.failed().forEach(result -> gate.failures.add(describe.apply(result) + " failed in " + later));
            List<Change> losses = comparison.changes().stream()
                    .filter(change -> change.exceeds(percent))
                    .toList();
            for (Change change : losses) {
                String loss = describe.apply(change.after()) + " is "
                        + NumberText.percent(change.ratio().value()).substring(1) + " slower in " + later
                        + (change.toBaseline() ? ", against " + analysis.baseline() : "");
                if (change.isWithinDrift() && !standsOut(change, comparison, percent)) {
                    gate.doubts.add(
                            loss + ", but the machine moved as much within these runs; --baseline NAME cancels that");
                } else {
                    gate.failures.add(loss
                            + (change.ratio().isSlower() && !change.cold()
                                    ? ""
                                    : ", and there is too little data to put that down to noise"));
                }
            }
            if (!losses.isEmpty()) {
                ChangeSection.commonShift(comparison).ifPresent(gate.doubts::add);
            }
        }
        return gate;
    }

    /** Whether it has lost more than the limit even against the job's other contestants, which met the same machine. */
    private static boolean standsOut(Change change, Comparison comparison, double percent) {
        OptionalDouble others = comparison.changes().stream()
                .filter(other -> other.after().job().equals(change.after().job()) && !other.equals(change))
                .mapToDouble(other -> other.ratio().value())
                .average();
        return others.isPresent() && change.ratio().value() > others.getAsDouble() * (1 + percent / 100);
    }
}
