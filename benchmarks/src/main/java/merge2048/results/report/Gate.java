package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of {@code --fail-if-slower}. A loss past the limit fails, however wide its interval, and so does a kernel whose
 * data cannot tell. Without a baseline, a loss passes only if the job's other kernels slowed down as much, and the runs
 * themselves show that much drift.
 */
public record Gate(List<String> failures, List<String> doubts) {
    /** If the interval reaches this far past the limit, a change within the limit is no evidence that all is well. */
    private static final double TOO_WIDE = 1.25;

    public static Gate of(Analysis analysis, double percent) {
        JobNames names = new JobNames(analysis);
        Gate gate = new Gate(new ArrayList<>(), new ArrayList<>());
        analysis.comparisons().stream()
                .filter(comparison -> !comparison.ofRuntimes())
                .forEach(comparison -> gate.check(comparison, 1 + percent / 100, analysis.baseline(), names));
        return gate;
    }

    private void check(Comparison comparison, double limit, @Nullable String baseline, JobNames names) {
        String later = comparison.to().name();
        comparison.missing().forEach(result -> failures.add(later + " lacks " + names.row(result)));
        comparison.failed().forEach(result -> failures.add(names.row(result) + " failed in " + later));
        Map<String, List<Change>> byJob = comparison.changes().stream()
                .collect(Collectors.groupingBy(change -> change.after().job().key()));
        comparison.from().results().stream()
                .filter(result -> result.contestant().equalsIgnoreCase(baseline)
                        && !byJob.containsKey(result.job().key()))
                .forEach(result -> failures.add("nothing is compared with the baseline " + names.row(result)
                        + ": both files need another kernel on that job"));
        for (Change change : comparison.changes()) {
            String row = names.row(change.after());
            String where = " in " + later + (change.toBaseline() ? ", against " + baseline : "");
            if (change.ratio().value() <= limit) {
                whyUnsure(change, limit)
                        .ifPresent(reason ->
                                failures.add("cannot tell whether " + row + " is slower" + where + ": " + reason));
                continue;
            }
            String loss =
                    row + " is " + NumberText.percent(change.ratio().value()).substring(1) + " slower" + where;
            if (isSharedDrift(change, byJob.getOrDefault(change.after().job().key(), List.of()), limit)) {
                doubts.add(loss + ", but the machine moved as much within these runs; --baseline NAME cancels that");
            } else {
                boolean certain = change.ratio().isSlower() && !change.cold();
                failures.add(loss + (certain ? "" : ", and there is too little data to put that down to noise"));
            }
        }
        if (comparison.changes().stream().anyMatch(change -> change.ratio().value() > limit)) {
            ChangeSection.commonShift(comparison).ifPresent(doubts::add);
        }
    }

    private static Optional<String> whyUnsure(Change change, double limit) {
        if (change.cold()) {
            return Optional.of(
                    (change.toBaseline() ? "it or the baseline" : "it") + " had not warmed up in one of the runs");
        }
        if (Double.isNaN(change.worstCase())) {
            return Optional.of("the files have no errors to judge it by");
        }
        return change.worstCase() > limit * TOO_WIDE
                ? Optional.of(
                        "the change may be as much as " + NumberText.percent(change.worstCase()) + "; run more rounds")
                : Optional.empty();
    }

    private static boolean isSharedDrift(Change change, List<Change> ofItsJob, double limit) {
        OptionalDouble others = ofItsJob.stream()
                .filter(other -> !other.equals(change))
                .mapToDouble(other -> other.ratio().value())
                .average();
        return change.ratio().value() <= change.drift()
                && others.isPresent()
                && change.ratio().value() <= others.getAsDouble() * limit;
    }
}
