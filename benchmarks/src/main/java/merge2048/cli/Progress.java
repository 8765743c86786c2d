package merge2048.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.Timer;
import java.util.stream.Collectors;
import merge2048.plan.Plan;
import merge2048.process.Processes;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.report.JobNames;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import merge2048.run.ForkFailure;
import merge2048.run.Host;
import merge2048.run.RoundResult;
import merge2048.run.Scheduler.Step;

/** Shows how a run is going. A terminal gets a clock that ticks and the standings so far, and a pipe a line per round. */
final class Progress implements AutoCloseable {
    private static final int MOST_STANDINGS = 16;

    private final Plan plan;
    private final Host host;
    private final RunOutput output;
    private final JobNames jobNames;
    private final Set<String> warned = new HashSet<>();
    private final Timer ticker;
    private String round = "";
    private String standings = "";

    Progress(Plan plan, Host host, RunOutput output) {
        this.plan = plan;
        this.host = host;
        this.output = output;
        jobNames = new JobNames(plan.jobs());
        ticker = Processes.repeat(1000, this::tick);
    }

    synchronized void starting(Step step, List<Result> soFar) {
        if (step.repeats() > 0) {
            Terminal.warn("the run was paused, so this round is repeated");
        }
        int all = step.lineup().contestants().size();
        String job = jobNames.brief(step.lineup().task().job());
        round = (step.round() < 0 ? "warm-up round" : "round " + (step.round() + 1))
                + (step.round() < 0 || plan.budget().stopsEarly() ? "" : "/" + step.lastRound())
                + (step.contestants().size() < all ? ", " + step.contestants().size() + " of " + all + " still in" : "")
                + (job.isEmpty() ? "" : ": " + job);
        standings = Terminal.redraws() ? standings(step, soFar) : "";
        show();
    }

    private String standings(Step step, List<Result> soFar) {
        Set<String> playing =
                step.contestants().stream().map(step.lineup().task()::rowKey).collect(Collectors.toSet());
        List<String> lines = new ArrayList<>();
        for (Ranking ranking : output.analyse(soFar).rankings()) {
            for (Standing standing : ranking.standings()) {
                Ratio ratio = ranking.ratio(standing, ranking.reference());
                lines.add(String.format(
                        Locale.ROOT,
                        "\n  %-24s %7.2fx  %-7s %s",
                        (standing.name() + " " + ranking.job().param(Job.RUNTIME)).strip(),
                        ratio.value(),
                        ratio.margin() > 0 && ratio.margin() < 1 ? "+-" + Math.round(100 * ratio.margin()) + "%" : "",
                        playing.contains(standing.result().key()) ? "" : "settled"));
            }
        }
        return lines.stream().limit(MOST_STANDINGS).collect(Collectors.joining());
    }

    /** Tells of failures and disturbances at once, so that the user need not sit through a spoilt run. */
    void finished(Step step, RoundResult result) {
        String job = jobNames.brief(step.lineup().task().job());
        result.failures().forEach((contestant, failure) -> {
            String text = failure.kind() == ForkFailure.Kind.REFUSED
                    ? "skipped: " + failure.reason()
                    : "error: " + contestant + (job.isEmpty() ? "" : " at " + job) + " failed: " + failure.reason();
            text.lines().forEach(Terminal::say);
        });
        result.disturbances().stream().filter(warned::add).forEach(Terminal::warn);
    }

    private synchronized void tick() {
        if (Terminal.redraws() && !round.isEmpty()) {
            show();
        }
    }

    private void show() {
        String limit = plan.budget().limitsTime()
                ? " of at most " + Durations.clock(plan.budget().time())
                : "";
        output.status(Durations.clock(host.elapsed()) + limit + ", " + round + standings);
    }

    @Override
    public synchronized void close() {
        ticker.cancel();
        Terminal.stopRedrawing();
    }
}
