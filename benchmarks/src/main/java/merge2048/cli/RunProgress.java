package merge2048.cli;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.Timer;
import java.util.function.Supplier;
import merge2048.process.Ticker;
import merge2048.results.Disturbance;
import merge2048.results.Job;
import merge2048.results.report.JobNames;
import merge2048.results.report.PlainReport;
import merge2048.results.stats.Analysis;
import merge2048.timing.Contest;
import merge2048.timing.Host;
import merge2048.timing.Plan;
import merge2048.timing.Round;
import merge2048.timing.Scheduler;
import merge2048.timing.Scheduler.Step;

/** Shows how a run is going. A terminal gets a clock that ticks and the standings so far, and a pipe a line per round. */
final class RunProgress implements AutoCloseable {
    private static final int MOST_STANDINGS = 16;

    private final Scheduler scheduler;
    private final Host host;
    private final boolean silent;
    private final JobNames jobNames;
    private final Set<String> warned = new HashSet<>();
    private final Timer ticker;
    private Optional<Duration> expectedEnd = Optional.empty();
    private String round = "";
    private String standings = "";

    RunProgress(Plan plan, Scheduler scheduler, Host host) {
        this.scheduler = scheduler;
        this.host = host;
        silent = plan.request().jmh().isSilent();
        jobNames = new JobNames(plan.contests().stream().map(Contest::job).toList());
        ticker = Ticker.every(1000, this::tick);
    }

    synchronized void starting(Step step, Supplier<Analysis> soFar) {
        if (step.retries() > 0) {
            Terminal.warn("the run was paused, so this round is repeated");
        }
        int all = step.contest().contestants().size();
        String job = jobNames.brief(step.contest().job());
        OptionalInt last = scheduler.finalRound();
        String ofLast = last.isPresent() ? "/" + last.getAsInt() : "";
        int playing = step.contestants().size();
        String stillIn = playing < all ? ", " + playing + " of " + all + " still in" : "";
        round = "round " + (step.round() + 1) + ofLast + stillIn + (job.isEmpty() ? "" : ": " + job);
        expectedEnd = scheduler.expectedEnd();
        standings = Terminal.redraws() ? standings(step.contest().job(), soFar.get()) : "";
        show();
    }

    private static String standings(Job job, Analysis soFar) {
        return soFar.rankings().stream()
                .filter(ranking -> ranking.job().without(Job.RUNTIME).equals(job))
                .flatMap(ranking -> PlainReport.table(ranking).lines())
                .limit(MOST_STANDINGS)
                .collect(joining("\n", "\n", ""))
                .stripTrailing();
    }

    /** Tells of failures and disturbances at once, so that the user need not sit through a spoilt run. */
    void finished(Step step, Round.Outcome result) {
        String job = jobNames.brief(step.contest().job());
        String where = job.isEmpty() ? "" : " at " + job;
        result.failures().forEach((contestant, failure) -> Terminal.error(contestant + where + " failed: " + failure));
        result.disturbances().stream()
                .map(Disturbance::description)
                .filter(warned::add)
                .forEach(Terminal::warn);
    }

    private synchronized void tick() {
        if (Terminal.redraws() && !round.isEmpty()) {
            show();
        }
    }

    private void show() {
        Duration now = host.elapsed();
        Optional<Duration> end = expectedEnd.filter(time -> time.compareTo(now) > 0);
        String ofExpected = end.map(time -> " of about " + clock(time)).orElse("");
        if (!silent) {
            Terminal.status(clock(now) + ofExpected + ", " + round + standings);
        }
    }

    private static String clock(Duration time) {
        return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }

    @Override
    public synchronized void close() {
        ticker.cancel();
        round = ""; // a tick may be under way
        Terminal.clear();
    }
}
