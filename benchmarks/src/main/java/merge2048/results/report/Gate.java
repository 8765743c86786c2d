package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import merge2048.results.Conditions;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/** The check of {@code --fail-if-slower}. A loss past the limit always fails, and so does whatever cannot be judged. */
public final class Gate {
    /**
     * Two runs never meet quite the same machine, so between files the limit applies to the measured change. But if the
     * interval reaches this far past the limit, that change is no evidence that all is well.
     */
    private static final double TOO_WIDE = 1.25;

    private final double limit;
    private final @Nullable String baseline;
    private final JobNames names;
    private final List<String> failures = new ArrayList<>();

    private Gate(Analysis analysis, double percent) {
        limit = 1 + percent / 100;
        baseline = analysis.baseline();
        names = new JobNames(analysis);
    }

    /** Why the check fails; empty if it passes. One run is held to its baseline, and several to the first of them. */
    public static List<String> failures(Analysis analysis, double percent) {
        Gate gate = new Gate(analysis, percent);
        if (analysis.runs().size() == 1) {
            analysis.rankings().forEach(gate::checkAgainstBaseline);
        }
        analysis.comparisons().stream()
                .filter(comparison -> !comparison.ofRuntimes())
                .forEach(gate::check);
        for (Run run : analysis.runs()) {
            boolean hasBaseline = analysis.rankings().stream()
                    .allMatch(ranking -> ranking.find(analysis.baseline()).isPresent());
            run.disturbances().stream()
                    .filter(sign ->
                            !(hasBaseline && sign.toLowerCase(Locale.ROOT).startsWith(Conditions.BUSY)))
                    .forEach(sign -> gate.failures.add(run.name() + " was disturbed: " + sign));
        }
        return gate.failures;
    }

    /** Within one run, a kernel passes only if its whole interval lies within the limit. */
    private void checkAgainstBaseline(Ranking ranking) {
        ranking.failed().forEach(result -> failures.add(names.row(result) + " failed"));
        Optional<Standing> base = ranking.find(baseline);
        if (base.isEmpty() || ranking.standings().size() == 1) {
            failures.add("nothing is compared on " + names.full(ranking.job()) + ": it needs " + baseline
                    + " and another kernel");
            return;
        }
        for (Standing standing : ranking.standings()) {
            if (standing != base.get()) {
                Ratio ratio = ranking.ratio(standing, base.get());
                boolean cold = ranking.isCold(standing) || ranking.isCold(base.get());
                judge(standing.result(), " than " + baseline, ratio.value(), ratio.high(), cold, limit);
            }
        }
    }

    private void check(Comparison comparison) {
        String first = comparison.from().name();
        String later = comparison.to().name();
        comparison.missing().forEach(result -> failures.add(later + " lacks " + names.row(result)));
        comparison.failed().forEach(result -> failures.add(names.row(result) + " failed in " + later));
        Set<String> compared = comparison.changes().stream()
                .map(change -> change.after().job().key())
                .collect(Collectors.toSet());
        for (Result result : comparison.from().results()) {
            if (result.failed() && !comparison.failed().contains(result)) {
                failures.add("nothing is compared for " + names.row(result) + ": it failed in " + first);
            } else if (result.contestant().equalsIgnoreCase(baseline)
                    && !compared.contains(result.job().key())) {
                failures.add("nothing is compared with the baseline " + names.row(result)
                        + ": both files need another kernel on that job");
            }
        }
        for (Change change : comparison.changes()) {
            String where = " in " + later + (change.toBaseline() ? ", against " + baseline : "");
            judge(change.after(), where, change.ratio().value(), change.worstCase(), change.cold(), limit * TOO_WIDE);
        }
        if (comparison.changes().stream()
                .anyMatch(change -> !change.toBaseline() && change.ratio().value() > limit)) {
            failures.add("these are plain times; to cancel a change in the machine's speed, add --baseline NAME");
        }
    }

    private void judge(Result result, String where, double ratio, double worstCase, boolean cold, double worstAllowed) {
        String unsure = "cannot tell whether " + names.row(result) + " is slower" + where + ": ";
        if (ratio > limit) {
            failures.add(names.row(result) + " is " + NumberText.percent(ratio).substring(1) + " slower" + where);
        } else if (cold) {
            failures.add(unsure + "some forks had not warmed up");
        } else if (Double.isNaN(worstCase)) {
            failures.add(unsure + "there are too few forks and iterations to judge it by");
        } else if (worstCase > worstAllowed) {
            failures.add(unsure + "it may be as much as " + NumberText.percent(worstCase) + "; run more rounds");
        }
    }
}
