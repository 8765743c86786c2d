package merge2048.timing;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import merge2048.harness.Assignment;
import merge2048.process.Jvm;
import merge2048.process.Stopwatch;
import merge2048.results.Job;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.CompilerHints;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** This machine, with forks that JMH starts for our runner. */
public final class JmhHost implements Host {
    private final Stopwatch stopwatch = Stopwatch.sinceJvmStart();

    private final Consumer<String> printed;

    /** The flag that leads to each job's {@link Assignment}. */
    private final Map<Job, String> assignments = new HashMap<>();

    /** {@code printed} takes the lines that the forks' JVMs print. */
    public JmhHost(Plan plan, Path scratch, Consumer<String> printed) throws IOException {

        this.printed = printed;
        for (Contest contest : plan.contests()) {
            Path file = scratch.resolve("job-" + assignments.size());
            assignments.put(contest.job(), contest.assignment().saveAs(file));
        }
        CompilerHints.hintsFile(); // JMH makes this on first use and without a lock, and forks start side by side
    }

    /** JMH fixes its number of iterations at the start. So it gets endless single shots, and each is one turn. */
    @Override
    public ForkJvm newFork(Contest contest, Contestant contestant) {
        Jvm jvm = contestant.runtime().jvm().with(ForkFlags.of(contest, contestant, true));
        String assignment = requireNonNull(assignments.get(contest.job()));
        ChainedOptionsBuilder options = select(contest.job(), contestant.name(), jvm.with(assignment))
                .mode(Mode.SingleShotTime)
                .timeUnit(NANOSECONDS)
                .operationsPerInvocation(1)
                .forks(1)
                .warmupIterations(0)
                .measurementIterations(Integer.MAX_VALUE - 1)
                .shouldFailOnError(true) // or else JMH swallows the cause of a failure
                .timeout(TimeValue.days(365)); // JMH would only interrupt a hung kernel; we end its JVM
        return new JmhFork(options, contest.timeout(), printed);
    }

    /** JMH's options for one contestant on one job, in exactly this JVM. */
    static ChainedOptionsBuilder select(Job job, String contestant, Jvm jvm) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(job.benchmark()))
                .param(Job.KERNEL, contestant)
                .jvm(jvm.java())
                .jvmArgsPrepend() // in place of the annotation's
                .jvmArgs(jvm.flags().toArray(String[]::new))
                .jvmArgsAppend();
        job.params().forEach(options::param);
        return options;
    }

    @Override
    public int cpus() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** A third of the machine's memory, or of the container's. */
    @Override
    public long memory() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize() / 3;
    }

    @Override
    public Duration elapsed() {
        return stopwatch.elapsed();
    }

    @Override
    public int pauses() {
        return stopwatch.pauses();
    }
}
