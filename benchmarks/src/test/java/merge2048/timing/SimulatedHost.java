package merge2048.timing;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import merge2048.harness.Order;
import merge2048.harness.Turn;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** A machine with one CPU and a clock of its own, whose forks are a few lines of arithmetic. */
final class SimulatedHost implements Host {
    static final long MILLI = 1_000_000;

    /** How a fork spends one turn. It may change the turn, as a disturbance would, or fail. */
    interface Behaviour {
        Turn apply(Contestant contestant, Order order, Turn usual);
    }

    final Random random;

    /** The true time of each contestant's operation, in microseconds. */
    ToDoubleFunction<Contestant> micros = contestant -> 100;

    /** How much one JVM's compiled code differs from another's. */
    ToDoubleFunction<Contestant> forkNoise = contestant -> 0.03;

    /** The share of forks that the JIT makes a quarter slower than the others. */
    ToDoubleFunction<Contestant> slowForks = contestant -> 0;

    /** How much the machine's state helps or hinders a contestant for a whole run. */
    ToDoubleFunction<Contestant> favourOfARun = contestant -> 0;
    /** How many times as long everything takes at some second of the run. */
    DoubleUnaryOperator slowness = second -> 1;

    Behaviour behaviour = (contestant, order, usual) -> usual;
    long startMillis = 200;
    long memory = 6L << 30;
    int pauses;
    int alive;
    int mostAlive;
    private long nanos;
    private final Map<Contestant, Double> favours = new HashMap<>();

    SimulatedHost(Random random) {
        this.random = random;
    }

    /** Makes it a shared host: it jumps between two speeds several times a second, and slows by half over a minute. */
    SimulatedHost drifting() {
        boolean[] slow = {false};
        slowness = second -> {
            slow[0] ^= random.nextInt(10) == 0;
            return (slow[0] ? 1.6 : 1) * (1 + second / 120);
        };
        return this;
    }

    /** Plays a plan to its end, as a run does. */
    Run run(Plan plan) throws InterruptedException {
        Scoreboard scoreboard = new Scoreboard(plan, "a.csv");
        nanos = 0;
        favours.clear();
        Scheduler scheduler = new Scheduler(plan, scoreboard, this);
        while (scheduler.next().isPresent()) {
            scheduler.play();
        }
        return scoreboard.finalRun();
    }

    /** A turn after a wait of 20 ms. */
    static Turn turn(long repeats, long nanos, long cpuNanos, long jitNanos) {
        return new Turn(
                new Turn.Work(repeats, nanos, 0),
                new Turn.Span(nanos, cpuNanos),
                new Turn.Span(20 * MILLI, 0),
                jitNanos,
                false);
    }

    static Turn withGrowingHeap(Turn turn) {
        return new Turn(turn.work(), turn.working(), turn.waiting(), turn.jitNanos(), true);
    }

    static Analysis analysis(Run run) {
        return Analysis.of(List.of(run), null);
    }

    static Ranking ranking(Run run) {
        return analysis(run).rankings().get(0);
    }

    @Override
    public ForkJvm newFork(Contest contest, Contestant contestant) {
        double compiled = Math.exp(forkNoise.applyAsDouble(contestant) * random.nextGaussian())
                * (random.nextDouble() < slowForks.applyAsDouble(contestant) ? 1.25 : 1)
                * favours.computeIfAbsent(contestant, this::drawFavour);
        return new ForkJvm() {
            private boolean running;

            @Override
            public void start() {
                nanos += startMillis * MILLI;
                running = true;
                mostAlive = Math.max(mostAlive, ++alive);
            }

            @Override
            public Turn turn(Order order) {
                double each = 1000 * micros.applyAsDouble(contestant) * compiled * slowness.applyAsDouble(nanos / 1e9);
                long time = Math.round(each * order.repeats());
                Turn usual = SimulatedHost.turn(order.repeats(), time, time, 0);
                Turn turn = behaviour.apply(contestant, order, usual);
                nanos += turn.wallNanos();
                return turn;
            }

            @Override
            public void close() {
                alive -= running ? 1 : 0;
                running = false;
            }
        };
    }

    private double drawFavour(Contestant contestant) {
        double spread = favourOfARun.applyAsDouble(contestant);
        return spread == 0 ? 1 : Math.exp(spread * random.nextGaussian());
    }

    @Override
    public int cpus() {
        return 1;
    }

    @Override
    public long memory() {
        return memory;
    }

    @Override
    public Duration elapsed() {
        return Duration.ofNanos(nanos);
    }

    @Override
    public int pauses() {
        return pauses;
    }
}
