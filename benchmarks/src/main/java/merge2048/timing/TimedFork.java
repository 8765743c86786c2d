package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import merge2048.harness.Order;
import merge2048.harness.Order.Purpose;
import merge2048.harness.Turn;
import merge2048.input.Failure;
import merge2048.results.Fork;
import merge2048.results.OwnColumns;

/** A fork with its turns so far, sorted into warm-up and measurement. After a failure it does nothing more. */
final class TimedFork {
    /** One quick turn may have met easy boards, so the next is not made much longer. */
    private static final int FASTEST_GROWTH = 4;

    /** What JMH allocates in a turn, and the JVM while it compiles. Up to so much is not put down to the kernel. */
    private static final long BYTES_PER_TURN = 64;

    private static final long BYTES_PER_FORK = 2048;

    final Contestant contestant;
    final List<Turn> measured = new ArrayList<>();

    /** Why it gives no result; empty while all is well. */
    String failure = "";

    private final Contest contest;

    private final Pace pace;
    private final int pass;
    private final int round;
    private final Host.ForkJvm jvm;
    private final List<Turn> warmUp = new ArrayList<>();

    /** About how many repeats fill a turn. */
    private long repeatsPerTurn = 1;

    TimedFork(Contest contest, Contestant contestant, int round, Host.ForkJvm jvm) {
        this.contest = contest;
        this.contestant = contestant;
        this.round = round;
        this.jvm = jvm;
        pace = contest.pace();
        pass = contest.pass();
    }

    void startAndWarmUp() throws InterruptedException {
        double nanos = (double) pace.warmUpNanos() * pace.warmUps();
        try {
            jvm.start();
        } catch (Failure e) {
            fail(e);
        }
        // The first turn holds the set-up, which is no part of the warm-up's time, nor of the measurement's.
        warmUpWhile(() -> warmUp.size() < Math.max(pace.warmUps(), contest.timesWarmCode() ? 1 : 0)
                || (nanos > 0 && Turn.total(warmUp.subList(1, warmUp.size()), Turn::wallNanos) < nanos));
        warmUpWhile(() -> pace.untilSteady() && !isSteady() && !Steadiness.hasTakenTooLong(warmUp));
    }

    private void warmUpWhile(BooleanSupplier needed) throws InterruptedException {
        while (failure.isEmpty() && needed.getAsBoolean()) {
            turn(Purpose.WARM_UP, repeatsPerTurn).ifPresent(warmUp::add);
        }
    }

    private boolean isSteady() {
        return Steadiness.isSteady(warmUp, contestant.fit().movesBatches());
    }

    /** Empty if the fork fails. */
    private Optional<Turn> turn(Purpose purpose, long repeats) throws InterruptedException {
        try {
            Turn turn = jvm.turn(new Order(purpose, (int) repeats, round));
            long fitting = Math.round((double) repeats * (double) pace.turnNanos() / (double) turn.wallNanos());
            repeatsPerTurn = Math.max(1, Math.min(fitting, Math.min(FASTEST_GROWTH * repeats, Integer.MAX_VALUE)));
            return Optional.of(turn);
        } catch (Failure e) {
            fail(e);
            return Optional.empty();
        }
    }

    private void fail(Failure cause) {
        failure = String.valueOf(cause.getMessage());
        end(); // at once, so that a hung fork does not disturb the others
    }

    /** How much of its measurement is done, by what is furthest behind: its time, its iterations or its first pass. */
    double progress() {
        double nanos = (double) pace.iterationNanos() * pace.iterations();
        double ofTime = nanos == 0 ? 1 : Turn.total(measured, Turn::wallNanos) / nanos;
        double ofPass = Turn.total(measured, Turn::repeats) / pass;
        return Math.min(Math.min(ofTime, ofPass), (double) measured.size() / pace.iterations());
    }

    boolean isMeasured() {
        return !failure.isEmpty() || (progress() >= 1 && repeatsToEndOfPass() == 0);
    }

    private long repeatsToEndOfPass() {
        return Math.floorMod(-(long) Turn.total(measured, Turn::repeats), (long) pass);
    }

    /** A turn that would reach the end of a pass is cut back to the last such end, so the fork can stop there. */
    void takeTurn() throws InterruptedException {
        long left = repeatsToEndOfPass();
        long repeats = repeatsPerTurn < left ? repeatsPerTurn : repeatsPerTurn - (repeatsPerTurn - left) % pass;
        turn(Purpose.MEASURE, repeats == 0 ? repeatsPerTurn : repeats).ifPresent(measured::add);
    }

    /** Has the timed kernel checked, and ends the fork. The other benchmarks check each call by themselves. */
    void checkAndEnd() throws InterruptedException {
        if (failure.isEmpty() && contest.timesWarmCode()) {
            turn(Purpose.CHECK, 0);
        }
        end();
    }

    void end() {
        jvm.close();
    }

    /** The measured turns are shared out among the iterations that were asked for. */
    Fork result() {
        int count = pace.iterations();
        List<Double> iterations = IntStream.range(0, count)
                .mapToObj(i -> score(measured.subList(i * measured.size() / count, (i + 1) * measured.size() / count)))
                .toList();
        boolean warm = contest.timesWarmCode();
        boolean allocates = Turn.total(measured, Turn::bytes) > BYTES_PER_TURN * measured.size() + BYTES_PER_FORK;
        double bytes = !warm ? Double.NaN : allocates ? rounded(perOperation(measured, Turn::bytes)) : 0;
        boolean cold = warm && !isSteady() && !Steadiness.wereWarm(measured);
        return new Fork(round, score(measured), iterations, 1, cold, bytes);
    }

    /** Total time over total operations. A mean of the turns would give a slow turn's few operations too much weight. */
    private double score(List<Turn> turns) {
        return rounded(contest.unit().fromNanos(perOperation(turns, Turn::timedNanos)));
    }

    private double perOperation(List<Turn> turns, ToLongFunction<Turn> amount) {
        return Turn.total(turns, amount) / (Turn.total(turns, Turn::repeats) * contest.operationsPerRepeat());
    }

    /** As a file has it, so that the run and {@code compare} agree to the last digit. */
    private static double rounded(double value) {
        return Double.parseDouble(OwnColumns.decimal(value));
    }
}
