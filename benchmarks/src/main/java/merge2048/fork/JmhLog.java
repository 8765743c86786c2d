package merge2048.fork;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Collection;
import java.util.List;
import merge2048.plan.Contestant;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** JMH's usual log, for {@code -v} and {@code -o}. Each fork is told whole, once its heat has ended. */
final class JmhLog {
    private final OutputFormat out;

    JmhLog(JmhOptions options, PrintStream sink) {
        out = OutputFormatFactory.createFormatInstance(
                sink, options.parsed().verbosity().orElse(VerboseMode.NORMAL));
    }

    void tell(Timing timing) {
        BenchmarkParams params = timing.measured().getParams();
        out.startBenchmark(params);
        out.println("\n# Round: " + (timing.recipe().round() + 1));
        tell(params, params.getWarmup(), timing.warmUps());
        tell(params, params.getMeasurement(), timing.measured().getIterationResults());
        out.endBenchmark(timing.measured());
        out.flush();
    }

    private void tell(BenchmarkParams benchmark, IterationParams kind, Collection<IterationResult> iterations) {
        int number = 0;
        for (IterationResult iteration : iterations) {
            out.iteration(benchmark, kind, ++number);
            out.iterationResult(benchmark, kind, number, iteration);
        }
    }

    void tell(Contestant contestant, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        out.println("# " + contestant + " failed:\n" + trace);
        out.flush();
    }

    void end(List<RunResult> runs) {
        out.endRun(runs);
        out.flush();
    }
}
