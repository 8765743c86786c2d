package merge2048.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command, whose fields picocli fills from the arguments. */
abstract class JarCommand {
    @Option(names = "--help", usageHelp = true, order = 99, description = "Show this help.")
    boolean help;

    /** Whether it must run in a {@link Relaunch}. */
    boolean needsChild() throws IOException {
        return false;
    }

    /** Returns the exit code. {@code child} is null in the JVM that the user started. */
    abstract int run(@Nullable Relaunch child) throws IOException, InterruptedException;
}
