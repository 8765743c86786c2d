package merge2048.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import merge2048.process.ChildJvm;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.process.Processes;
import merge2048.process.TemporaryFolder;
import org.jspecify.annotations.Nullable;

/**
 * This program again, in a second JVM. That one can have flags that a jar's manifest cannot give, and a temporary folder of
 * its own. Each of the two watches the other, so whichever is killed, the other ends the rest and removes the folder.
 *
 * @param folder made for this command alone. It is never looked up through a property, which the user's flags may override.
 * @param users the JVM as the user started it
 */
record Relaunch(File folder, Jvm users, List<String> args) implements ChildJvm<Integer> {
    private static final int SECONDS_FOR_LAST_WORDS = 5;

    /** For a benchmark run. Its JVM only directs the forks, so it gets few of the user's flags and compiles little. */
    static int forRun(List<String> args) throws IOException, InterruptedException {
        Jvm users = Jvm.current();
        List<String> flags = new ArrayList<>(users.flags());
        flags.removeIf(flag -> !flag.startsWith("-D") && !flag.startsWith("-Xmx"));
        Jvm light = new Jvm(users.java(), flags).with("-XX:TieredStopAtLevel=1", MachineLock.IGNORE);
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
        CompletableFuture<@Nullable Process> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Process child = started.join();
            if (child != null) {
                child.toHandle().destroy(); // Process.destroy would close the stream that its last words come through
                child.onExit().join();
            }
            TemporaryFolder.delete(scratch);
        }));
        try {
            Relaunch work = new Relaunch(scratch.toFile(), Jvm.current(), Processes.readableByChildren(args));
            ProcessBuilder command = work.command(jvm.with("-Djava.io.tmpdir=" + scratch), scratch); // for JMH's files
            Process child = command.inheritIO().redirectError(messages).start();
            started.complete(child);
            return child;
        } finally {
            started.complete(null);
        }
    }

    /** Its answer is the JVM's exit code, so it does not return. */
    @Override
    public Integer run() {
        CompletableFuture<@Nullable Integer> exit = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(exit)));
        int code = Main.run(args, this);
        exit.complete(code);
        System.exit(code);
        return code;
    }

    /** A run that is ended from outside first gets to say where its rounds are. */
    private void cleanUp(CompletableFuture<@Nullable Integer> exit) {
        Processes.endDescendants();
        Processes.killWritersTo(scratch());
        if (Main.isRun(args)) {
            exit.completeOnTimeout(null, SECONDS_FOR_LAST_WORDS, SECONDS).join();
        }
        TemporaryFolder.delete(scratch());
    }

    Path scratch() {
        return folder.toPath();
    }

    /** Refuses to go on while another benchmark runs, unless the user has told JMH to ignore its lock. */
    void lockMachine() {
        if (!users.flags().contains(MachineLock.IGNORE)) {
            MachineLock.take(scratch().resolveSibling(""));
        }
    }
}
