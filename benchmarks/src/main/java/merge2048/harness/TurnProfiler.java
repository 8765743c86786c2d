package merge2048.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Makes each of JMH's iterations a turn: it waits for the runner's order, and reports what the turn took. It is a profiler
 * only because JMH calls those outside its timer.
 */
public final class TurnProfiler implements InternalProfiler {
    private final String[] address;
    private final UsageMeter meter = new UsageMeter();
    private Turn last = Turn.NONE;

    /** JMH also creates one in the runner, so the connection is opened later. */
    public TurnProfiler(String address) {
        this.address = address.split(" ", -1);
    }

    /** What to give the constructor, so that it finds the runner's socket and is let in. */
    public static String address(int port, String token, int round) {
        return port + " " + token + " " + round;
    }

    @Override
    public String getDescription() {
        return "makes forks take turns";
    }

    /** A turn is reported only now, so that JMH's own reporting does not overlap another fork's turn. */
    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        try {
            if (RunnerConnection.current == null) {
                RunnerConnection.current =
                        new RunnerConnection(Integer.parseInt(address[0]), address[1], Integer.parseInt(address[2]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot reach the runner", e);
        }
        requireNonNull(RunnerConnection.current).awaitTurn(last);
        meter.start();
    }

    /** The runner has JMH time a single shot in nanoseconds, so the score is the time of the whole turn. */
    @Override
    public List<ScalarResult> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        RunnerConnection runner = requireNonNull(RunnerConnection.current);
        last = meter.stop(
                runner.order.repeats(), Math.round(result.getPrimaryResult().getScore()), runner.bytes);
        return List.of();
    }
}
