package merge2048.run;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.timing.Contestant;
import merge2048.timing.Host;
import merge2048.timing.Plan;
import merge2048.timing.Scheduler;
import merge2048.timing.Scoreboard;

/** A machine with one CPU and a clock of its own, whose forks are a few lines of arithmetic. */
final class SimulatedHost implements Host {
    static final long MILLI = 1_000_000;

    /** How a fork spends one turn. It may change the turn, as a disturbance would, or fail. */
    @FunctionalInterface
    interface Behaviour {
        Turn apply(ForkSpec fork, int number, Turn usual) throws ForkFailure;
    }

    final Random random;

    /** The true time of each contestant's operation, in microseconds. */
    ToDoubleFunction<Contestant> micros = contestant -> 100;

    /** How much one JVM's compiled code differs from another's. */
    double forkNoise = 0.03;

    /** The share of forks that the JIT makes a quarter slower than the others. */
    double slowForks;

    /** How many times as long everything takes at some second of the run. */
    DoubleUnaryOperator slowness = second -> 1;

    Behaviour behaviour = (fork, number, usual) -> usual;
    int pauses;
    int alive;
    int mostAlive;
    private long nanos;

    SimulatedHost(Random random) {
        this.random = random;
    }

    /** Makes it a shared host: it jumps between two speeds about ten times a second, and slows by half over a minute. */
    SimulatedHost drifting() {
        boolean[] slow = {false};
        slowness = second -> {
            slow[0] ^= random.nextInt(10) == 0;
            return (slow[0] ? 1.6 : 1) * (1 + second / 120);
        };
        return this;
    }

    /** Plays a plan to its end, as a run does. */
    Scoreboard run(Plan plan, ResultFile... continued) throws InterruptedException {
        Scoreboard scoreboard = new Scoreboard(plan, new RunFacts(Map.of(RunFact.DATE, "today"), plan.settings()));
        Stream.of(continued).forEach(scoreboard::resume);
        nanos = 0;
        Scheduler scheduler = new Scheduler(plan, scoreboard, this);
        while (scheduler.next().isPresent()) {
            scheduler.play();
        }
        scoreboard.finish();
        return scoreboard;
    }

    static ResultFile file(Scoreboard scoreboard) {
        return ResultFile.ofRun("a.csv", scoreboard.results());
    }

    static Ranking ranking(Scoreboard scoreboard) {
        return Analysis.of(List.of(file(scoreboard)), null).rankings().get(0);
    }

    @Override
    public LiveFork newFork(ForkSpec spec) {
        double compiled = Math.exp(forkNoise * random.nextGaussian()) * (random.nextDouble() < slowForks ? 1.25 : 1);
        return new LiveFork() {
            private int turns;
            private boolean running;

            @Override
            public void start() {
                nanos += 200 * MILLI;
                running = true;
                mostAlive = Math.max(mostAlive, ++alive);
            }

            @Override
            public Turn turn() throws ForkFailure {
                long wall = (turns < 2 ? 150 : 10) * MILLI; // two long turns of warm-up keep the simulation quick
                double each =
                        1000 * micros.applyAsDouble(spec.contestant()) * compiled * slowness.applyAsDouble(nanos / 1e9);
                Turn usual =
                        new Turn(Math.round(wall / each), each, new Usage(wall, wall, 0, 10 * MILLI, 0, false), "");
                Turn turn = behaviour.apply(spec, turns++, usual);
                nanos += turn.usage().wallNanos();
                return turn;
            }

            @Override
            public void close() {
                alive -= running ? 1 : 0;
                running = false;
            }
        };
    }

    @Override
    public int cpus() {
        return 1;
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
