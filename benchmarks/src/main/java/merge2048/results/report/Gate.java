package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Disturbance;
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
     * Between files the limit applies to the measured change, since their intervals are too wide to fit within it. But if the
     * interval allows a time that is this many times the limit, that change is no evidence that all is well.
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
        boolean hasBaseline = analysis.rankings().stream().allMatch(Ranking::hasBaseline);
        analysis.runs().forEach(run -> gate.check(run, hasBaseline));
        return gate.failures;
    }

    private void check(Run run, boolean hasBaseline) {
        run.failed().forEach(result -> failures.add(names.row(result) + " failed in " + run.name()));
        boolean lostRows = run.doubts().stream().anyMatch(Run.Doubt::resultsMissing);
        boolean stopped = !run.history().complete() && run.failed().isEmpty();
        if (lostRows || stopped) {
            failures.add(run.name() + " does not hold a whole run");
        }
        for (Disturbance sign : run.disturbances()) {
            boolean cancelled = hasBaseline && sign.kind() == Disturbance.Kind.BUSY_MACHINE;
            if (!cancelled) {
                failures.add(run.name() + " was disturbed: " + sign.description());
            }
        }
    }

    /** Within one run, a kernel passes only if its whole interval lies within the limit. */
    private void checkAgainstBaseline(Ranking ranking) {
        Standing base = ranking.find(baseline).orElse(null);
        if (base == null || ranking.standings().size() == 1) {
            String job = names.full(ranking.job());
            failures.add("nothing is compared on " + job + ": it needs " + baseline + " and another kernel");
            return;
        }
        for (Standing standing : ranking.standings()) {
            if (!standing.equals(base)) {
                Ratio ratio = ranking.ratio(standing, base);
                boolean cold = standing.sample().isCold() || base.sample().isCold();
                judge(standing.result(), " than " + baseline, ratio, cold, limit);
            }
        }
    }

    private void check(Comparison comparison) {
        String later = comparison.to().name();
        comparison.missing().forEach(result -> failures.add(later + " lacks " + names.row(result)));
        Set<String> compared = comparison.changes().stream()
                .map(change -> change.after().job().key())
                .collect(Collectors.toSet());
        for (Result result : comparison.from().results()) {
            String job = result.job().key();
            if (result.contestant().equalsIgnoreCase(baseline) && !compared.contains(job)) {
                failures.add("nothing is compared with the baseline " + names.row(result)
                        + ": both files need another kernel on that job");
            }
        }

        for (Change change : comparison.changes()) {
            String where = " in " + later + (change.toBaseline() ? ", against " + baseline : "");
            judge(change.after(), where, change.ratio(), change.cold(), limit * TOO_WIDE);
        }
        Stream<Ratio> ratios = comparison.changes().stream().map(Change::ratio);
        if (baseline == null && ratios.anyMatch(ratio -> ratio.value() > limit)) {
            failures.add("these are plain times; to cancel a change in the machine's speed, add --baseline NAME");
        }
    }

    private void judge(Result result, String where, Ratio ratio, boolean cold, double worstAllowed) {
        String unsure = "cannot tell whether " + names.row(result) + " is slower" + where + ": ";
        String loss = Wording.percent(ratio.value()).substring(1);
        if (ratio.value() > limit && ratio.isSlower() && !cold) {
            failures.add(names.row(result) + " is " + loss + " slower" + where);
        } else if (ratio.value() > limit) {
            String doubt = cold
                    ? "some forks had not warmed up"
                    : "it is no clear change (" + Wording.percentInterval(ratio) + ")";
            failures.add(names.row(result) + " measured " + loss + " slower" + where
                    + ", which is past the limit, though " + doubt);
        } else if (cold) {
            failures.add(unsure + "some forks had not warmed up");
        } else if (!ratio.hasInterval()) {
            failures.add(unsure + "there are too few forks and iterations to judge it by");
        } else if (ratio.high() > worstAllowed) {
            failures.add(unsure + "it may be as much as " + Wording.percent(ratio.high()) + "; run more rounds");
        }
    }
}
