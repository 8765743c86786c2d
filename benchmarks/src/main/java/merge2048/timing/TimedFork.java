package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.ToLongFunction;
import merge2048.errors.Failure;
import merge2048.harness.Order;
import merge2048.harness.Order.Purpose;
import merge2048.harness.Turn;
import merge2048.results.Fork;
import merge2048.results.Pace;
import merge2048.results.format.Decimals;

/** A fork with its turns so far, sorted into warm-up and measurement. After a failure it does nothing more. */
final class TimedFork {
    /** Short enough that neighbouring turns meet the same machine, and long enough that waking up costs little. */
    private static final long TURN_NANOS = 20_000_000;

    /** One quick turn may have met easy boards, so the next is not made much longer. */
    private static final int FASTEST_GROWTH = 4;

    /** What JMH allocates in a turn, and the JVM while it compiles. Up to so much is not put down to the kernel. */
    private static final long BYTES_PER_TURN = 64;

    private static final long BYTES_PER_FORK = 2048;

    final Contestant contestant;
    final List<Turn> measured = new ArrayList<>();

    /** Why it gives no result; empty while all is well. */
    String failure = "";

    /** Whether it has failed only because the heap that we gave it is too small. */
    boolean outgrewHeap;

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

        try {
            jvm.start();
        } catch (Failure e) {
            fail(e);
        }
        warmUpWhile(() -> !hasHadFixedWarmUp());
        warmUpWhile(() -> pace.untilSteady() && !isSteady() && !Steadiness.hasTakenTooLong(warmUp));
    }

    /** The first turn of warm code holds its set-up, which is no part of the warm-up's time, nor of the measurement's. */
    private boolean hasHadFixedWarmUp() {
        int fewestTurns = Math.max(pace.warmUp().iterations(), contest.timesWarmCode() ? 1 : 0);
        List<Turn> afterSetUp = warmUp.stream().skip(1).toList();
        return warmUp.size() >= fewestTurns
                && Turn.total(afterSetUp, Turn::wallNanos) >= pace.warmUp().totalNanos();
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
            boolean keepsMuch = turn.heap() == Turn.Heap.KEPT_BY_KERNEL
                    && !contestant.code().isBuiltIn();
            if (keepsMuch && hasOurHeap()) {
                throw new OutOfHeap(); // now, before a heap that is nearly full slows it down
            }
            repeatsPerTurn = repeatsToFillATurn(turn);
            return Optional.of(turn);
        } catch (Failure e) {
            fail(e);
            return Optional.empty();
        }
    }

    private long repeatsToFillATurn(Turn last) {
        long turnNanos = Math.min(TURN_NANOS, pace.measurement().time().toNanos());
        long fitting = Math.round((double) last.repeats() * (double) turnNanos / (double) last.wallNanos());
        long most = Math.min(FASTEST_GROWTH * last.repeats(), Integer.MAX_VALUE);
        return Math.max(1, Math.min(fitting, most));
    }

    private boolean hasOurHeap() {
        return contest.timesWarmCode() && !contestant.hasOutgrownOurHeap();
    }

    private void fail(Failure cause) {
        outgrewHeap = cause instanceof OutOfHeap && hasOurHeap();
        failure = String.valueOf(cause.getMessage());
        end(); // at once, so that a hung fork does not disturb the others
    }

    /** How much of its measurement is done, by what is furthest behind: its time, its iterations or its first pass. */
    double progress() {
        double nanos = pace.measurement().totalNanos();
        double ofTime = nanos == 0 ? 1 : Turn.total(measured, Turn::wallNanos) / nanos;
        double ofPass = Turn.total(measured, Turn::repeats) / pass;
        double ofIterations = (double) measured.size() / pace.measurement().iterations();
        return Math.min(ofTime, Math.min(ofPass, ofIterations));
    }

    boolean isMeasured() {
        boolean atEndOfPass = Turn.total(measured, Turn::repeats) % pass == 0;
        return !failure.isEmpty() || (progress() >= 1 && atEndOfPass);
    }

    void takeTurn() throws InterruptedException {
        turn(Purpose.MEASURE, repeatsOfNextTurn()).ifPresent(measured::add);
    }

    /** A fork can stop only at the end of a pass. So a turn that would go past such an end is cut back to it. */
    private long repeatsOfNextTurn() {
        long done = (long) Turn.total(measured, Turn::repeats);
        long lastEndWithinReach = (done + repeatsPerTurn) / pass * pass;
        return lastEndWithinReach > done ? lastEndWithinReach - done : repeatsPerTurn;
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

    Fork result() {
        boolean cold = contest.timesWarmCode() && !isSteady() && !Steadiness.wereWarm(measured);
        double warmUpMillis = Math.rint(Turn.total(warmUp, turn -> turn.work().timedNanos()) / 1e6);
        return new Fork(
                round, score(measured), iterationScores(), new Fork.WarmUp(warmUpMillis, cold), bytesPerOperation());
    }

    /** The measured turns are shared out among the iterations that were asked for. */
    private List<Double> iterationScores() {
        int count = pace.measurement().iterations();
        List<Double> scores = new ArrayList<>();
        for (int iteration = 0; iteration < count; iteration++) {
            int from = iteration * measured.size() / count;
            int to = (iteration + 1) * measured.size() / count;
            scores.add(score(measured.subList(from, to)));
        }
        return scores;
    }

    private double bytesPerOperation() {
        if (!contest.timesWarmCode()) {
            return Double.NaN;
        }
        ToLongFunction<Turn> bytes = turn -> turn.work().bytes();
        boolean allocates = Turn.total(measured, bytes) > BYTES_PER_TURN * measured.size() + BYTES_PER_FORK;
        return allocates ? Decimals.rounded(perOperation(measured, bytes)) : 0;
    }

    /** Total time over total operations. A mean of the turns would give a slow turn's few operations too much weight. */
    private double score(List<Turn> turns) {
        return Decimals.rounded(
                contest.unit().fromNanos(perOperation(turns, turn -> turn.work().timedNanos())));
    }

    private double perOperation(List<Turn> turns, ToLongFunction<Turn> amount) {
        return Turn.total(turns, amount) / (Turn.total(turns, Turn::repeats) * contest.operationsPerRepeat());
    }
}
