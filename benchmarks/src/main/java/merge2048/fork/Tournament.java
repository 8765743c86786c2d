package merge2048.fork;

import java.io.PrintStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import merge2048.board.BadInputException;
import merge2048.fork.LiveFork.Fault;
import merge2048.fork.Round.Outcome;
import merge2048.plan.Contestant;
import merge2048.plan.Pace;
import merge2048.plan.Plan;
import merge2048.plan.Plan.Field;
import merge2048.plan.Schedule;
import merge2048.plan.Task;
import merge2048.plugin.Watchdog;
import merge2048.process.Processes;
import org.jspecify.annotations.Nullable;

/** Runs a plan round by round. A contestant that fails drops out, and the others go on. */
public final class Tournament {
    private static final long ORDER_SEED = 2048;

    /** What a run tells the user while it goes on. */
    public interface Listener {
        /** A round of a job begins. {@code left} is null until there is a round to go by. */
        void starting(int round, int rounds, @Nullable Duration left, String job);

        /** A line to keep: a failure, or something that a fork printed. */
        void message(String line);

        /** The scoreboard has changed, and should be saved. */
        void scored();

        /** The run was told to stop, and nothing more will be scored. */
        void stopped();
    }

    private final Plan plan;
    private final JmhOptions options;
    private final boolean quick;
    private final Scoreboard scoreboard;
    private final JmhLog log;
    private final Listener listener;
    private final Random random = new Random(ORDER_SEED);

    /** With {@code -f 0}, records that the kernel which is running has ended this JVM. */
    private volatile Runnable blameExit = () -> {};

    private boolean failed;
    private boolean hung;

    public Tournament(
            Plan plan, JmhOptions options, boolean quick, Scoreboard scoreboard, PrintStream log, Listener listener) {
        this.plan = plan;
        this.options = options;
        this.quick = quick;
        this.scoreboard = scoreboard;
        this.log = new JmhLog(options, log);
        this.listener = listener;
    }

    /** Tells whether no fork failed. {@code spent} is the time that the run has taken before. */
    public boolean run(Schedule schedule, Duration spent) throws InterruptedException {
        Thread onSignal = new Thread(this::stop);
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            playAll(schedule, spent);
        } finally {
            if (!Processes.isShuttingDown()) {
                Runtime.getRuntime().removeShutdownHook(onSignal);
            }
        }
        if (!failed) {
            scoreboard.complete();
            listener.scored();
        }
        log.end(scoreboard.runs());
        return !failed;
    }

    private void playAll(Schedule schedule, Duration spent) throws InterruptedException {
        long start = System.nanoTime();
        int jobs = plan.fields().size();
        int rounds = schedule.most();
        for (int round = -schedule.unrecorded(), played = 0; round < rounds && !mustStop(); round++) {
            for (int job = 0; job < jobs && !mustStop(); job++, played++) {
                Duration each = Duration.ofNanos((System.nanoTime() - start) / Math.max(played, 1));
                Field field = plan.fields().get(job);
                Duration left = played == 0 ? null : each.multipliedBy((long) (rounds - round) * jobs - job);
                listener.starting(
                        round + 1, rounds, left, plan.describe(field.task().job()));
                play(field, round);
            }
            Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
            rounds = schedule.expectedRounds(
                    round + 1, spent.plus(elapsed), elapsed.dividedBy(round + 1L + schedule.unrecorded()));
        }
    }

    /** Without forks, a kernel that hangs goes on spinning in this JVM. */
    private boolean mustStop() {
        return failed && (options.parsed().shouldFailOnError().orElse(false) || (hung && !options.forks()));
    }

    private void play(Field field, int number) throws InterruptedException {
        Task task = field.task();
        Pace pace = Pace.of(task, field.contestants().size(), options.wishes(), quick, options.allowsTurns());
        List<Contestant> remaining = field.contestants().stream()
                .filter(contestant -> scoreboard.isIn(task, contestant))
                .toList();
        try (Round round = new Round(
                contestant -> new ForkRecipe(options, task, contestant, pace, Math.max(number, 0)),
                random,
                listener::message)) {
            for (List<Contestant> heat : field.heats(remaining, random)) {
                if (!mustStop()) {
                    blameExit = () ->
                            record(task, new Outcome(heat.get(0), null, 1, new Fault("it called System.exit", null)));
                    score(task, round.play(heat), number >= 0);
                }
            }
        }
    }

    private synchronized void score(Task task, List<Outcome> outcomes, boolean counts) throws InterruptedException {
        if (Processes.isShuttingDown()) { // Ctrl-C has ended the forks too, which is no fault of their kernels
            throw new InterruptedException();
        }
        outcomes.stream()
                .filter(outcome -> counts || outcome.fault() != null)
                .forEach(outcome -> record(task, outcome));
        listener.scored();
    }

    private void record(Task task, Outcome outcome) {
        Contestant contestant = outcome.contestant();
        Fault fault = outcome.fault();
        if (!scoreboard.isIn(task, contestant)) {
            return; // an anchor that has dropped out reports its fault in every heat
        }
        if (fault == null) {
            Timing timing = Objects.requireNonNull(outcome.timing());
            scoreboard.add(timing, outcome.heatFactor());
            log.tell(timing);
        } else if (fault.getCause() instanceof BadInputException && !scoreboard.hasScore(task, contestant)) {
            scoreboard.withdraw(task, contestant); // only its own JVM could tell, as of a tree too large for its heap
            listener.message("skipped: " + fault.getMessage());
        } else {
            failed = true;
            hung |= fault.getCause() instanceof SocketTimeoutException;
            scoreboard.fail(task, contestant, "" + fault.getMessage());
            log.tell(contestant, fault);
            ("error: kernel " + contestant + plan.describe(task.job()) + " failed: " + fault.getMessage())
                    .lines()
                    .forEach(listener::message);
        }
    }

    /** Runs as the JVM ends. It waits for a save that is under way, and no other can follow. */
    private synchronized void stop() {
        boolean byKernel = Thread.getAllStackTraces().entrySet().stream()
                .anyMatch(thread ->
                        thread.getKey().getName().contains("jmh-worker") && Watchdog.isExiting(thread.getValue()));
        if (byKernel) {
            blameExit.run();
            listener.scored();
        }
        listener.stopped();
        if (byKernel) {
            Runtime.getRuntime().halt(1);
        }
    }
}
