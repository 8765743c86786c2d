package merge2048.run;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import merge2048.input.Failure;
import org.openjdk.jmh.results.RunResult;

/** Runs a plan in rounds, saving after each fork. An entry that fails drops out, and the others go on. */
final class Rounds {
    private static final long ORDER_SEED = 2048;

    private final Plan plan;
    private final Forker forker;
    private final Tally tally;
    private final Destination destination;
    private final Set<Entry> dropped = new HashSet<>();
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch stopped = new CountDownLatch(1);
    private boolean failed;

    Rounds(Plan plan, Forker forker, Tally tally, Destination destination) {
        this.plan = plan;
        this.forker = forker;
        this.tally = tally;
        this.destination = destination;
    }

    /** Tells whether no fork failed. After Ctrl-C it throws, once the last fork is gone. */
    boolean run(int rounds, boolean stopOnFailure, boolean silent) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
        Random random = new Random(ORDER_SEED);
        long start = System.nanoTime();
        int done = 0;
        try {
            for (int round = 1; round <= rounds; round++) {
                List<Entry> order = plan.round(random).stream()
                        .filter(entry -> !dropped.contains(entry))
                        .toList();
                for (int i = 0; i < order.size() && !(failed && stopOnFailure); i++, done++) {
                    long left = order.size()
                            - i
                            + (long) (rounds - round) * (plan.entries().size() - dropped.size());
                    long seconds =
                            TimeUnit.NANOSECONDS.toSeconds((System.nanoTime() - start) / Math.max(done, 1) * left);
                    if (!silent) {
                        Terminal.status(
                                "round " + round + "/" + rounds + ", " + (done == 0 ? "?:??" : Terminal.clock(seconds))
                                        + " left: " + plan.describe(order.get(i)));
                    }
                    fork(order.get(i), round == 1);
                }
            }
            if (!failed && tally.count() > 0) {
                tally.complete();
                destination.save(tally);
            }
            return !failed;
        } finally {
            Terminal.clear();
            stopped.countDown();
        }
    }

    private void fork(Entry entry, boolean firstRound) throws InterruptedException {
        try {
            throwIfStopping(0);
            RunResult result = forker.fork(entry, firstRound);
            tally.add(entry, result);
            destination.save(tally);
        } catch (Forker.Refusal refusal) {
            dropped.add(entry);
            Terminal.say("skipped: " + refusal.getMessage());
        } catch (Failure failure) {
            throwIfStopping(300); // Ctrl-C reaches the fork too, and may reach it first
            dropped.add(entry);
            failed = true;
            ("error: kernel " + plan.describe(entry) + " failed: " + failure.getMessage())
                    .lines()
                    .forEach(Terminal::say);
        }
    }

    private void throwIfStopping(long waitMillis) throws InterruptedException {
        if (stopping.await(waitMillis, TimeUnit.MILLISECONDS)) {
            Terminal.say(
                    tally.count() == 0
                            ? "stopped before any fork had finished"
                            : "stopped: " + tally.count() + " finished forks are in " + destination.paths(false)
                                    + ", marked partial");
            throw new InterruptedException();
        }
    }

    /** Kills again and again, because the next fork may be just starting. */
    private void stop() {
        stopping.countDown();
        try {
            int tries = 0;
            do {
                Forker.killForks();
            } while (!stopped.await(50, TimeUnit.MILLISECONDS) && ++tries < 40);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
