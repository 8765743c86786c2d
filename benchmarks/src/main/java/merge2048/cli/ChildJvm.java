package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.Serializable;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.process.ObjectFile;
import merge2048.process.Processes;
import merge2048.process.TemporaryFolder;
import org.jspecify.annotations.Nullable;

/**
 * This program again, in a second JVM. That one can have flags that a jar's manifest cannot give, and a temporary folder of
 * its own. Each of the two watches the other, so whichever is killed, the other ends the rest and removes the folder.
 *
 * @param starter the process id of the JVM that the user started
 * @param usersFlags the flags of that JVM
 * @param runsKernels whether the child has those flags, and the vector module
 */
@SuppressWarnings("serial") // the lists are the JDK's, and serializable
record ChildJvm(long starter, List<String> usersFlags, List<String> args, boolean runsKernels) implements Serializable {
    /** The exit code of a run that has found {@code -f 0} among its options, and needs a JVM that runs kernels. */
    static final int RESTART_TO_RUN_KERNELS = 75;

    /** The file that describes the child to itself. On a command line, Windows would expand a {@code *} a second time. */
    private static final String DESCRIPTION = "child";

    private static final int SECONDS_FOR_LAST_WORDS = 5;

    /** For a benchmark run. Its JVM only directs the forks, so it gets the user's properties and compiles little. */
    static int startForRun(List<String> args) throws IOException, InterruptedException {
        Jvm users = Jvm.current();
        Jvm light = new Jvm(
                        users.java(),
                        users.flags().stream()
                                .filter(flag -> flag.startsWith("-D"))
                                .toList())
                .with(List.of("-XX:TieredStopAtLevel=1"));
        int exit = start(forRun(light), false, args, Redirect.INHERIT).waitFor();
        return exit == RESTART_TO_RUN_KERNELS
                ? start(forRun(users.withVectorModuleIfAny()), true, args, Redirect.INHERIT)
                        .waitFor()
                : exit;
    }

    private static Jvm forRun(Jvm jvm) {
        return jvm.quietOn(Runtime.version().feature()).with(List.of(MachineLock.IGNORE));
    }

    /** For a command that runs kernels. Its output passes through here, to drop the warning about the module. */
    static int startWithVectorModule(List<String> args, JarCommand command) throws IOException, InterruptedException {
        Process child = start(Jvm.current().withVectorModuleIfAny(), true, args, Redirect.PIPE);
        Thread messages = new Thread(() -> child.errorReader(UTF_8)
                .lines()
                .filter(line -> !Jvm.isStartUpNotice(line))
                .forEach(Terminal::relay));
        messages.start();
        if (command.showsProgress()) {
            Terminal.showWait();
        }
        byte[] buffer = new byte[1 << 13];
        for (int length = 0; length >= 0; length = child.getInputStream().read(buffer)) {
            Terminal.print(buffer, length);
        }
        messages.join();
        return child.waitFor();
    }

    private static Process start(Jvm jvm, boolean runsKernels, List<String> args, Redirect output) throws IOException {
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
            List<String> readable =
                    args.stream().map(Processes::readableByChildren).toList();
            ObjectFile.write(
                    scratch.resolve(DESCRIPTION),
                    new ChildJvm(ProcessHandle.current().pid(), Jvm.current().flags(), readable, runsKernels));
            Process child = jvm.with(List.of("-Djava.io.tmpdir=" + scratch))
                    .process(ChildJvm.class, List.of())
                    .redirectInput(Redirect.INHERIT)
                    .redirectOutput(output)
                    .redirectError(output)
                    .start();
            started.complete(child);
            return child;
        } finally {
            started.complete(null);
        }
    }

    public static void main(String[] none) throws IOException {
        ChildJvm child = (ChildJvm) ObjectFile.read(Path.of(System.getProperty("java.io.tmpdir"), DESCRIPTION));
        Processes.endWith(child.starter);
        CompletableFuture<@Nullable Integer> exit = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> child.cleanUp(exit)));
        exit.complete(Main.run(child.args, child));
        System.exit(Objects.requireNonNullElse(exit.join(), 1));
    }

    /** A run that is ended from outside, or by a kernel's {@code System.exit}, first gets to save, report and set the exit code. */
    private void cleanUp(CompletableFuture<@Nullable Integer> exit) {
        boolean interrupted = !exit.isDone() && Main.isRun(args);
        Processes.endDescendants();
        Processes.killWritersTo(scratch());
        Integer code = interrupted
                ? exit.completeOnTimeout(null, SECONDS_FOR_LAST_WORDS, SECONDS).join()
                : null;
        TemporaryFolder.delete(scratch());
        if (code != null) {
            Runtime.getRuntime().halt(code);
        }
    }

    /** The child's temporary folder, inside the usual one. */
    Path scratch() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** The JVM as the user started it. */
    Jvm users() {
        return new Jvm(Jvm.launcher(), usersFlags);
    }

    /** Refuses to go on while another benchmark runs, unless the user has told JMH to ignore its lock. */
    void lockMachine() {
        if (!usersFlags.contains(MachineLock.IGNORE)) {
            MachineLock.take(scratch().resolveSibling(""));
        }
    }
}
