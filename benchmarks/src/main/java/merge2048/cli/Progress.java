package merge2048.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.Timer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import merge2048.process.Processes;
import merge2048.results.Job;
import merge2048.results.report.JobNames;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import merge2048.timing.Contest;
import merge2048.timing.Host;
import merge2048.timing.Plan;
import merge2048.timing.Round;
import merge2048.timing.Scheduler;
import merge2048.timing.Scheduler.Step;

/** Shows how a run is going. A terminal gets a clock that ticks and the standings so far, and a pipe a line per round. */
final class Progress implements AutoCloseable {
    private static final int MOST_STANDINGS = 16;

    private final Scheduler scheduler;
    private final Host host;
    private final RunOutput output;
    private final JobNames jobNames;
    private final Set<String> warned = new HashSet<>();
    private final Timer ticker;
    private Optional<Duration> expectedEnd = Optional.empty();
    private String round = "";
    private String standings = "";

    Progress(Plan plan, Scheduler scheduler, Host host, RunOutput output) {
        this.scheduler = scheduler;
        this.host = host;
        this.output = output;
        jobNames = new JobNames(plan.contests().stream().map(Contest::job).toList());
        ticker = Processes.repeat(1000, this::tick);
    }

    synchronized void starting(Step step, Supplier<Analysis> soFar) {
        if (step.repeats() > 0) {
            Terminal.warn("the run was paused, so this round is repeated");
        }
        int all = step.contest().contestants().size();
        String job = jobNames.brief(step.contest().job());
        round = "round " + (step.round() + 1)
                + (scheduler.lastRound().isPresent()
                        ? "/" + scheduler.lastRound().getAsInt()
                        : "")
                + (step.contestants().size() < all ? ", " + step.contestants().size() + " of " + all + " still in" : "")
                + (job.isEmpty() ? "" : ": " + job);
        expectedEnd = scheduler.expectedEnd();
        standings = Terminal.redraws() ? standings(step, soFar.get()) : "";
        show();
    }

    private String standings(Step step, Analysis soFar) {
        Set<String> playing =
                step.contestants().stream().map(step.contest()::keyOf).collect(Collectors.toSet());
        List<String> lines = new ArrayList<>();
        for (Ranking ranking : soFar.rankings()) {
            if (!ranking.job().without(Job.RUNTIME).equals(step.contest().job())) {
                continue;
            }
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
    void finished(Step step, Round.Outcome result) {
        String job = jobNames.brief(step.contest().job());
        result.failures().forEach((contestant, failure) -> {
            String text = "error: " + contestant + (job.isEmpty() ? "" : " at " + job) + " failed: " + failure;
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
        Duration now = host.elapsed();
        String end = expectedEnd
                .filter(time -> time.compareTo(now) > 0)
                .map(time -> " of about " + Durations.clock(time))
                .orElse("");
        output.status(Durations.clock(now) + end + ", " + round + standings);
    }

    @Override
    public synchronized void close() {
        ticker.cancel();
        Terminal.stopRedrawing();
    }
}
