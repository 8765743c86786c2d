package merge2048.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.process.Processes;
import merge2048.process.TemporaryFolder;
import org.jspecify.annotations.Nullable;

/**
 * Starts this program again, in a {@link SecondJvm}. That one can have flags that a jar's manifest cannot give, and a
 * temporary folder of its own. Each of the two watches the other, so whichever is killed, the other ends the rest and
 * removes the folder.
 */
final class Relaunch {
    private Relaunch() {}

    /** For a benchmark run. Its JVM only directs the forks, so it gets few of the user's flags and compiles little. */
    static int forRun(List<String> args) throws IOException, InterruptedException {
        Jvm first = Jvm.current();
        List<String> flags = new ArrayList<>(first.flags());
        flags.removeIf(flag -> !flag.startsWith("-D") && !flag.startsWith("-Xmx"));
        Jvm light = new Jvm(first.java(), flags).with("-XX:TieredStopAtLevel=1", MachineLock.IGNORE);
        return start(light.quietOn(Runtime.version().feature()), args, Redirect.INHERIT)
                .waitFor();
    }

    /** For a command that runs kernels. Its messages pass through here, to drop the warning about the module. */
    static int withVectorModule(List<String> args) throws IOException, InterruptedException {
        List<String> module = Jvm.jdkHasVectorModule() ? List.of(Jvm.ADD_VECTOR_MODULE) : List.of();
        Process child = start(Jvm.current().with(module), args, Redirect.PIPE);
        Jvm.passOn(child.getErrorStream(), Terminal::relay);
        return child.waitFor();
    }

    private static Process start(Jvm jvm, List<String> args, Redirect messages) throws IOException {
        Path scratch = TemporaryFolder.create();
        // Ctrl-C may come while the child is being started. The hook then waits for it, or for null if it cannot start.
        CompletableFuture<@Nullable Process> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Process child = started.join();
            if (child != null) {
                Processes.askToEnd(child);
            }
            TemporaryFolder.delete(scratch);
        }));
        try {
            SecondJvm work = new SecondJvm(scratch.toFile(), Jvm.current(), readableByChildren(args));
            ProcessBuilder command = work.command(jvm.with("-Djava.io.tmpdir=" + scratch), scratch); // for JMH's files
            Process child = command.inheritIO().redirectError(messages).start();
            started.complete(child);
            return child;
        } finally {
            started.complete(null);
        }
    }

    /** A shell's {@code <(...)} names a descriptor of this process, which a child does not inherit. */
    private static List<String> readableByChildren(List<String> args) {
        String ours = "/proc/" + ProcessHandle.current().pid() + "/fd/";
        String folder = Files.isDirectory(Path.of(ours)) ? ours : "/dev/fd/";
        return args.stream().map(arg -> arg.replace("/dev/fd/", folder)).toList();
    }
}
