package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Disturbance;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/**
 * The check of {@code --fail-if-slower}. A loss past the limit always fails, be it in plain time or a kernel's own, and
 * so does whatever cannot be judged.
 */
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
        analysis.runs().stream()
                .skip(1)
                .forEach(later -> gate.checkRows(analysis.runs().get(0), later));
        List<Comparison> ofFiles =
                analysis.comparisons().stream().filter(one -> !one.ofRuntimes()).toList();
        ofFiles.forEach(gate::check);
        Stream<Change> changes = ofFiles.stream().flatMap(comparison -> comparison.changes().stream());
        if (gate.baseline == null && changes.anyMatch(change -> change.ratio().value() > gate.limit)) {
            gate.failures.add("these are plain times; to cancel a change in the machine's speed, add --baseline NAME");
        }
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
                boolean cold = standing.times().isCold() || base.times().isCold();
                judge(standing.result(), " than " + baseline, ratio, cold, limit, Percent.TENTHS);
            }
        }
    }

    /** A later run must have every row of the first. */
    private void checkRows(Run first, Run later) {
        Set<String> rows = later.results().stream().map(Result::key).collect(Collectors.toSet());
        Set<String> jobs = later.grouped(Job::key).keySet();
        first.results().stream()
                .filter(row -> !row.failed() && !rows.contains(row.key()))
                .map(row -> jobs.contains(row.job().key()) ? names.row(row) : names.full(row.job()))
                .distinct()
                .forEach(missing -> failures.add(later.name() + " lacks " + missing));
    }

    private void check(Comparison comparison) {
        if (comparison.changes().isEmpty() && comparison.before().hasBaseline()) {
            failures.add("nothing is compared with the baseline "
                    + names.row(comparison.before().reference().result())
                    + ": both files need another kernel on that job");
        }
        String where = " in " + comparison.after().runNames();
        String basis = switch (comparison.basis()) {
            case BASELINE -> ", against " + baseline;
            case OWN_CHANGE -> ", by its own change";
            case RUNTIME, PLAIN_TIME -> "";
        };
        Percent percent = Percent.suiting(comparison);
        for (Change change : comparison.changes()) {
            if (change.ratio().value() > limit && change.judged().value() <= limit) {
                failures.add(names.row(change.after()) + " measured " + loss(change.ratio()) + " slower" + where
                        + ", which is past the limit, though its own change is "
                        + percent.of(change.judged().value()));
            } else {
                judge(change.after(), where + basis, change.judged(), change.cold(), limit * TOO_WIDE, percent);
            }
        }
    }

    /** With a decimal, since it is held against the limit. */
    private static String loss(Ratio ratio) {
        return Percent.TENTHS.of(ratio.value()).replace("+", "");
    }

    private void judge(Result result, String where, Ratio ratio, boolean cold, double worstAllowed, Percent percent) {
        String unsure = "cannot tell whether " + names.row(result) + " is slower" + where + ": ";
        String loss = loss(ratio);
        if (ratio.value() > limit && ratio.isSlower() && !cold) {
            failures.add(names.row(result) + " is " + loss + " slower" + where);
        } else if (ratio.value() > limit) {
            String doubt =
                    cold ? "some forks had not warmed up" : "it is no clear change (" + percent.interval(ratio) + ")";
            failures.add(names.row(result) + " measured " + loss + " slower" + where
                    + ", which is past the limit, though " + doubt);
        } else if (cold) {
            failures.add(unsure + "some forks had not warmed up");
        } else if (!ratio.hasInterval()) {
            failures.add(unsure + "there are too few forks and iterations to judge it by");
        } else if (ratio.high() > worstAllowed) {
            failures.add(unsure + "it may be as much as " + percent.of(ratio.high()) + "; run more rounds");
        }
    }
}
