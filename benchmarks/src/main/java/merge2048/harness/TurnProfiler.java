package merge2048.harness;

import java.util.Collection;
import java.util.List;
import merge2048.results.Figure;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;

/** Makes a fork wait for its turn. It is a profiler only because JMH calls those outside its timer. */
public final class TurnProfiler implements InternalProfiler {
    private final String address;
    private long startNanos;

    /** JMH also creates one in the runner, and drops one whose constructor throws, so the connection is opened later. */
    public TurnProfiler(String address) {
        this.address = address;
    }

    /** What to give the constructor, so that it finds the runner's socket and is let in. */
    public static String address(int port, String token) {
        return port + " " + token;
    }

    @Override
    public String getDescription() {
        return "makes forks take turns";
    }

    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        RunnerConnection.to(address, benchmark.getForks() > 0).awaitTurn();
        startNanos = System.nanoTime();
    }

    @Override
    public Collection<? extends Result<?>> afterIteration(
            BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
        return replaceAllocation(result, (double) (System.nanoTime() - startNanos) / 1e9);
    }

    /** JMH's gc profiler counts JMH's own garbage too, which is hundreds of bytes per operation where there are few. */
    private static List<ScalarResult> replaceAllocation(IterationResult result, double seconds) {
        if (result.getRawSecondaryResults().get("gc.alloc.rate").isEmpty()) {
            return List.of();
        }
        double bytes = (double) KernelBenchmark.ALLOCATED.getAndSet(0);
        double operations = (double) result.getMetadata().getAllOps();
        List<ScalarResult> figures = List.of(
                new ScalarResult("gc.alloc.rate", bytes / (1 << 20) / seconds, "MB/sec", AggregationPolicy.AVG),
                new ScalarResult(Figure.BYTES, bytes / operations, "B/op", AggregationPolicy.AVG));
        figures.forEach(figure -> result.getRawSecondaryResults().remove(figure.getLabel()));
        return figures;
    }
}
