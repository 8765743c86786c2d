package merge2048.jmh;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.harness.Assignment;
import merge2048.harness.TurnProfiler;
import merge2048.harness.UsageProfiler;
import merge2048.plan.ForkFlags;
import merge2048.plan.Pace;
import merge2048.plan.RunSettings;
import merge2048.plan.Task;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import merge2048.results.Job;
import merge2048.run.ForkSpec;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.WarmupMode;

/** Tells JMH how to run one fork. */
record ForkOptions(JmhOptions user, RunSettings settings, ForkSpec spec) {
    private static final String JFR = "jfr|.*\\.JavaFlightRecorderProfiler";
    private static final Pattern FOLDER_OPTION = Pattern.compile("(?:^|;)dir=([^;]*)");

    Assignment assignment() {
        return new Assignment(spec.contestant().subject(), spec.task().pool(), spec.round(), user.profilesAllocation());
    }

    /** The iterations that JMH runs before the warm-up that the scheduler knows of. */
    int bulkWarmUps() {
        return user.parsed().getWarmupMode().orElse(WarmupMode.INDI) == WarmupMode.BULK_INDI
                ? spec.pace().warmUps()
                : 0;
    }

    /** The turn, counted from 1, after which the fork ends by itself; 0 if it waits for the runner to end it. */
    int lastTurn() {
        return spec.pace().inTurns()
                ? 0
                : bulkWarmUps() + spec.pace().warmUps() + spec.pace().iterations();
    }

    Jvm jvm() {
        Jvm jvm = spec.contestant().runtime().jvm().with(ForkFlags.of(spec.task(), spec.contestant(), settings));
        if (user.parsed().getProfilers().stream()
                .noneMatch(profiler -> profiler.getKlass().matches(JFR))) {
            return jvm;
        }
        // A JVM's first recording throws away all compiled code, and JMH starts its own only after the warm-up.
        // So we start a short one before that.
        Path unwanted = Path.of(System.getProperty("java.io.tmpdir"), "first.jfr");
        return jvm.with(List.of(
                "-XX:StartFlightRecording=settings=profile,duration=1s,filename=" + unwanted, "-Xlog:jfr+startup=off"));
    }

    /** Built anew, because a child of the user's options could only add to their patterns, and would write their files. */
    Options build(Jvm jvm, String runnerAddress) {
        Task task = spec.task();
        Pace pace = spec.pace();
        Options jmh = user.parsed();
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(task.job().benchmark()))
                .mode(org.openjdk.jmh.annotations.Mode.deepValueOf(
                        task.job().mode().toString()))
                .timeUnit(task.benchmark().timeUnit())
                .threads(task.job().threads())
                .operationsPerInvocation(task.benchmark().opsPerInvocation())
                .measurementBatchSize(jmh.getMeasurementBatchSize().orElse(1))
                .warmupBatchSize(jmh.getWarmupBatchSize().orElse(1))
                .syncIterations(jmh.shouldSyncIterations().orElse(true))
                .shouldDoGC(jmh.shouldDoGC().orElse(false))
                .warmupMode(jmh.getWarmupMode().orElse(WarmupMode.INDI))
                .forks(user.forks() ? 1 : 0)
                .jvm(jvm.java())
                .jvmArgs(jvm.flags().toArray(String[]::new))
                .shouldFailOnError(true) // or else JMH swallows the cause of a failure
                .timeout(TimeValue.days(365)) // JMH would only interrupt a hung kernel; the runner ends its JVM
                .addProfiler(TurnProfiler.class, runnerAddress); // first, so that no other profiler sees the wait
        jmh.getProfilers().forEach(profiler -> options.addProfiler(profiler.getKlass(), optionsOf(profiler)));
        options.addProfiler(UsageProfiler.class); // last, so that it does not count the other profilers' work
        task.job().with(Job.KERNEL, spec.contestant().name()).params().forEach(options::param);
        // JMH fixes its counts at the start. So in turns it gets more than enough, and we say which were the warm-up.
        return options.warmupIterations(pace.inTurns() ? 0 : pace.warmUps())
                .warmupTime(time(pace.warmUpTime()))
                .measurementIterations(pace.inTurns() ? Integer.MAX_VALUE - 1 : pace.iterations())
                .measurementTime(time(pace.turn()))
                .build();
    }

    /** A profiler that writes files names them after the job alone, so each fork gets a folder of its own. */
    private String optionsOf(ProfilerConfig profiler) {
        if (!profiler.getKlass().matches(JFR + "|async|.*\\.AsyncProfiler")) {
            return profiler.getOpts();
        }
        Matcher given = FOLDER_OPTION.matcher(profiler.getOpts());
        Path folder = Path.of(
                given.find() ? given.group(1) : "", spec.contestant().runtime().name(), "round-" + (spec.round() + 1));
        return ("dir=" + folder + ";" + given.replaceAll("")).replaceAll(";+(?=;|$)", "");
    }

    /** A fork's parameters as the user thinks of them: whole iterations, so many forks, and no paths. */
    BenchmarkParams asShown(BenchmarkParams real, int forks, int warmUps) {
        Pace pace = spec.pace();
        WorkloadParams params = new WorkloadParams();
        spec.task()
                .jobOf(spec.contestant())
                .with(Job.KERNEL, spec.contestant().name())
                .params()
                .forEach((name, value) -> params.put(name, value, 0));
        return new BenchmarkParams(
                real.getBenchmark(),
                real.generatedBenchmark(),
                real.shouldSynchIterations(),
                real.getThreads(),
                real.getThreadGroups(),
                real.getThreadGroupLabels(),
                user.forks() ? forks : 0,
                0,
                new IterationParams(
                        IterationType.WARMUP,
                        warmUps,
                        time(pace.warmUpTime()),
                        real.getWarmup().getBatchSize()),
                new IterationParams(
                        IterationType.MEASUREMENT,
                        pace.iterations(),
                        time(pace.iterationTime()),
                        real.getMeasurement().getBatchSize()),
                real.getMode(),
                params,
                real.getTimeUnit(),
                real.getOpsPerInvocation(),
                "java",
                Machine.shareable(jvm().flags()),
                real.getJdkVersion(),
                real.getVmName(),
                real.getVmVersion(),
                real.getJmhVersion(),
                TimeValue.seconds(pace.timeout().toSeconds()));
    }

    private static TimeValue time(Duration duration) {
        long nanos = duration.toNanos();
        return nanos == 0
                ? TimeValue.NONE
                : nanos % 1_000_000 == 0 ? TimeValue.milliseconds(duration.toMillis()) : TimeValue.nanoseconds(nanos);
    }
}
