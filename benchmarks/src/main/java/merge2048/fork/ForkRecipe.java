package merge2048.fork;

import java.time.Duration;
import java.util.regex.Pattern;
import merge2048.harness.Assignment;
import merge2048.harness.Baton;
import merge2048.plan.Contestant;
import merge2048.plan.Pace;
import merge2048.plan.Task;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import merge2048.results.Job;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.WarmupMode;

/** All that it takes to start one fork, and to tell JMH of it. */
record ForkRecipe(JmhOptions user, Task task, Contestant contestant, Pace pace, int round) {
    private static final Duration USUAL_PATIENCE = Duration.ofSeconds(20);

    private static final Duration SET_UP = Duration.ofSeconds(5);

    /** A turn ends only between operations. This is some fifty times what the slowest kernel here needs. */
    private static final double NANOS_PER_CELL = 200;

    Assignment assignment() {
        return new Assignment(contestant.kernel(), task.pool(), round, user.profilesAllocation());
    }

    /** How long a turn may take before its fork counts as hung. The user's {@code -to} replaces our own estimate. */
    Duration patience(boolean firstTurn) {
        Options jmh = user.parsed();
        int batch = Math.max(
                jmh.getMeasurementBatchSize().orElse(1),
                jmh.getWarmupBatchSize().orElse(1));
        double operation = NANOS_PER_CELL * Math.pow(task.pool().size(), 2) * Math.pow(4, task.depth()) * batch;
        Duration asked = JmhOptions.duration(jmh.getTimeout().orElse(null));
        Duration overrun = asked == null ? USUAL_PATIENCE.plusNanos((long) operation) : asked;
        // The first turn includes the set-up. And where JMH runs the warm-up, its iterations may be the longer ones.
        return overrun.plus(firstTurn ? SET_UP : Duration.ZERO)
                .plus(pace.turn())
                .plus(pace.inTurns() ? Duration.ZERO : pace.warmUpTime());
    }

    /** Built anew, because a child of the user's options could only add to their patterns, and would write their files. */
    Options options(String batonAddress) {
        Options jmh = user.parsed();
        Jvm jvm = contestant.runtime().jvm();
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
                .timeout(TimeValue.days(365)) // JMH would only interrupt a hung kernel; our watchdog ends it
                .addProfiler(Baton.class, batonAddress); // first, so that no other profiler sees the wait
        jmh.getProfilers().forEach(profiler -> options.addProfiler(profiler.getKlass(), profiler.getOpts()));
        task.job().with(Job.KERNEL, contestant.kernel().name()).params().forEach(options::param);
        // JMH fixes its counts at the start. So in turns it gets more than enough, and we say which were the warm-up.
        return options.warmupIterations(pace.inTurns() ? 0 : pace.warmUps())
                .warmupTime(time(pace.warmUpTime()))
                .measurementIterations(pace.inTurns() ? Integer.MAX_VALUE - 1 : pace.iterations())
                .measurementTime(time(pace.turn()))
                .build();
    }

    /** A fork's parameters as the user thinks of them: whole iterations, so many forks, and no paths. */
    BenchmarkParams asShown(BenchmarkParams real, int forks, int warmUps) {
        WorkloadParams params = new WorkloadParams();
        task.jobOf(contestant)
                .with(Job.KERNEL, contestant.kernel().name())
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
                Machine.shareable(contestant.runtime().jvm().flags()),
                real.getJdkVersion(),
                real.getVmName(),
                real.getVmVersion(),
                real.getJmhVersion(),
                TimeValue.seconds(patience(false).toSeconds()));
    }

    private static TimeValue time(Duration duration) {
        long nanos = duration.toNanos();
        return nanos == 0
                ? TimeValue.NONE
                : nanos % 1_000_000 == 0 ? TimeValue.milliseconds(duration.toMillis()) : TimeValue.nanoseconds(nanos);
    }
}
