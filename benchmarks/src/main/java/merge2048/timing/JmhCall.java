package merge2048.timing;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import merge2048.errors.Failure;
import merge2048.process.ChildJvm;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Optional;

/**
 * One run of JMH itself, in a JVM of its own: the user's flags, for one contestant on one job. With {@code -f 0}, that JVM
 * also runs the kernel. It throws a {@link Failure} if the contestant fails in any fork.
 *
 * @param job with the name of the runtime, if that has one
 * @param forks the JVM for JMH's forks
 * @param timeout how much longer than planned an iteration may take
 */
record JmhCall(List<String> args, Job job, String contestant, Jvm forks, Duration timeout)
        implements ChildJvm<List<RunResult>> {
    private static final int LOOK_EVERY_MILLIS = 100;

    @Override
    public List<RunResult> run() throws InterruptedException {
        Options options = options();
        VerboseMode detail = options.verbosity().orElse(VerboseMode.NORMAL);
        OutputFormat log = OutputFormatFactory.createFormatInstance(System.err, detail);
        IterationWatch watch = new IterationWatch(log, this::withRuntime, timeout);
        Runner runner = new Runner(options, watch.asLog());
        try {
            return runWatched(runner, watch).stream().map(this::withRuntime).toList();
        } catch (Failure e) {
            log.println(""); // JMH's own mark follows, which a hang or an exit would go without
            log.println("<failure> " + contestant);
            Processes.endDescendants();
            throw e;
        }
    }

    private static Collection<RunResult> runWatched(Runner runner, IterationWatch watch) throws InterruptedException {
        FutureTask<Collection<RunResult>> jmh = new FutureTask<>(runner::run);
        Thread jmhThread = new Thread(jmh, "JMH");
        jmhThread.start();
        while (!jmh.isDone()) {
            watch.throwIfFailed();
            jmhThread.join(LOOK_EVERY_MILLIS);
        }
        try {
            Collection<RunResult> results = jmh.get();
            if (results.isEmpty() || !watch.sawAllEnd()) {
                throw ForkFailures.earlyEnd();
            }
            return results;
        } catch (ExecutionException e) {
            throw ForkFailures.of(e);
        }
    }

    private Options options() {
        ChainedOptionsBuilder options = JmhHost.select(job.without(Job.RUNTIME), contestant, forks)
                .shouldFailOnError(true); // or else JMH keeps the iterations before a failure, as if all were well
        if (job.isOf(OurBenchmark.COLD)) {
            options.warmupIterations(0).measurementIterations(1);
        }
        try {
            return options.parent(new ParentOptions(args, job.param(Job.RUNTIME)))
                    .build();
        } catch (CommandLineOptionException e) {
            throw new IllegalStateException("JMH has parsed these flags before", e);
        }
    }

    /** JMH knows no runtimes. This gives a row one more parameter, so that JMH's tables tell the runtimes apart. */
    private RunResult withRuntime(RunResult result) {
        if (job.param(Job.RUNTIME).isEmpty()) {
            return result;
        }
        BenchmarkParams old = result.getParams();
        WorkloadParams params = new WorkloadParams();
        old.getParamsKeys().forEach(key -> params.put(key, old.getParam(key), 0));
        params.put(Job.RUNTIME, job.param(Job.RUNTIME), 0);
        BenchmarkParams copy = new BenchmarkParams(
                old.getBenchmark(),
                old.generatedBenchmark(),
                old.shouldSynchIterations(),
                old.getThreads(),
                old.getThreadGroups(),
                old.getThreadGroupLabels(),
                old.getForks(),
                old.getWarmupForks(),
                old.getWarmup(),
                old.getMeasurement(),
                old.getMode(),
                params,
                old.getTimeUnit(),
                old.getOpsPerInvocation(),
                old.getJvm(),
                old.getJvmArgs(),
                old.getJdkVersion(),
                old.getVmName(),
                old.getVmVersion(),
                old.getJmhVersion(),
                old.getTimeout());
        return new RunResult(copy, result.getBenchmarkResults());
    }

    /** The user's flags, without those that choose the benchmarks and the result file: JMH would add them to ours. */
    private static final class ParentOptions extends CommandLineOptions {
        private final String runtime;

        ParentOptions(List<String> args, String runtime) throws CommandLineOptionException {
            super(args.toArray(String[]::new));
            this.runtime = runtime;
        }

        @Override
        public List<String> getIncludes() {
            return List.of();
        }

        @Override
        public Optional<String> getResult() {
            return Optional.none();
        }

        @Override
        public Optional<ResultFormatType> getResultFormat() {
            return Optional.none();
        }

        @Override
        public List<ProfilerConfig> getProfilers() {
            return super.getProfilers().stream()
                    .map(given -> ProfilerOptions.adapt(given, runtime))
                    .toList();
        }
    }
}
