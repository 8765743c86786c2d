package merge2048.jmh;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import merge2048.plan.RunSettings;
import merge2048.process.Stopwatch;
import merge2048.run.ForkSpec;
import merge2048.run.Host;
import merge2048.run.LiveFork;
import org.openjdk.jmh.runner.CompilerHints;

/** This machine, with forks that JMH starts. */
public final class JmhHost implements Host {
    private final JmhOptions options;
    private final RunSettings settings;
    private final ClassArchives archives;
    private final Stopwatch stopwatch;
    private final Consumer<String> printed;

    /** {@code printed} takes the lines that the forks' JVMs print. */
    public JmhHost(
            JmhOptions options, RunSettings settings, Stopwatch stopwatch, Path scratch, Consumer<String> printed) {
        archives = new ClassArchives(scratch);
        this.options = options;
        this.settings = settings;
        this.stopwatch = stopwatch;
        this.printed = printed;
        CompilerHints.hintsFile(); // JMH makes this on first use and without a lock, and forks start side by side
    }

    @Override
    public LiveFork newFork(ForkSpec spec) {
        ForkOptions fork = new ForkOptions(options, settings, spec);
        return new JmhFork(fork, archives.resolve(fork.jvm()), printed);
    }

    @Override
    public int cpus() {
        return Runtime.getRuntime().availableProcessors();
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
