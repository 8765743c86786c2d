package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import merge2048.io.FileErrors;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.process.Processes;
import org.jspecify.annotations.Nullable;

/**
 * This program again, in a second JVM. That one can have flags that a jar's manifest cannot give, and a temporary folder of
 * its own. Each of the two watches the other, so whichever is killed, the other ends the rest and removes the folder.
 *
 * @param scratch the child's temporary folder, inside the usual one
 * @param users the JVM as the user started it
 */
record ChildJvm(Path scratch, Jvm users) {

    /** For a benchmark run. Its JVM only conducts the forks, so it gets the user's properties and compiles little. */
    static int startForRun(List<String> args) throws IOException, InterruptedException {
        Jvm users = Jvm.current();
        Jvm jvm = new Jvm(
                        users.java(),
                        users.flags().stream()
                                .filter(flag -> flag.startsWith("-D"))
                                .toList())
                .with(List.of("-XX:TieredStopAtLevel=1"));
        if (asksForNoForks(args)) {
            jvm = withVectorModule(users); // without forks, it runs the kernels itself
        }
        jvm = jvm.quietOn(Runtime.version().feature()).with(List.of(MachineLock.IGNORE));
        return start(jvm, users, args, ProcessBuilder.Redirect.INHERIT).waitFor();
    }

    /** For a command that runs kernels. Its output passes through here, to drop the warning about the module. */
    static int startWithVectorModule(List<String> args, JarCommand command) throws IOException, InterruptedException {
        Jvm users = Jvm.current();
        Process child = start(withVectorModule(users), users, args, ProcessBuilder.Redirect.PIPE);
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

    /** Looks for {@code -f 0} without JMH's parser, which is too slow to load twice. The child then parses it properly. */
    private static boolean asksForNoForks(List<String> args) {
        return Pattern.compile(" --?f[ =]?0+ ")
                .matcher(" " + String.join(" ", args) + " ")
                .find();
    }

    private static Jvm withVectorModule(Jvm jvm) {
        return ModuleFinder.ofSystem().find(Jvm.VECTOR_MODULE).isPresent() ? jvm.withVectorModule() : jvm;
    }

    private static Process start(Jvm jvm, Jvm users, List<String> args, ProcessBuilder.Redirect output)
            throws IOException {
        Path scratch;
        try {
            scratch = Files.createTempDirectory("merge2048-").toAbsolutePath();
        } catch (IOException e) {
            throw FileErrors.cannot("write to", "the temporary folder " + System.getProperty("java.io.tmpdir"), e);
        }
        CompletableFuture<@Nullable Process> started = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Process child = started.join();
            if (child != null) {
                child.toHandle().destroy(); // Process.destroy would close the stream that its last words come through
                child.onExit().join();
            }
            delete(scratch.toFile());
        }));
        long pid = ProcessHandle.current().pid();
        List<String> all = new ArrayList<>(
                List.of(String.valueOf(pid), String.valueOf(users.flags().size())));
        all.addAll(users.flags());
        // A shell's <(...) is a descriptor of this process, which the child does not inherit.
        args.forEach(arg -> all.add(
                Files.isDirectory(Path.of("/proc/self/fd")) ? arg.replace("/dev/fd/", "/proc/" + pid + "/fd/") : arg));
        try {
            Process child = jvm.with(List.of("-Djava.io.tmpdir=" + scratch))
                    .process(ChildJvm.class, all)
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .redirectOutput(output)
                    .redirectError(output)
                    .start();
            started.complete(child);
            return child;
        } finally {
            started.complete(null);
        }
    }

    /** The arguments are the starter's process id, the number of the user's JVM flags, those flags, and the command. */
    public static void main(String[] args) {
        long starter = Long.parseLong(args[0]);
        int commandStart = 2 + Integer.parseInt(args[1]);
        Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
        Processes.endWith(starter);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            Processes.endDescendants();
            delete(scratch.toFile());
        }));
        Jvm users = new Jvm(Jvm.launcher(), List.of(args).subList(2, commandStart));
        System.exit(Main.run(List.of(args).subList(commandStart, args.length), new ChildJvm(scratch, users)));
    }

    private static void delete(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        for (int i = 0; children != null && i < children.length; i++) {
            delete(children[i]);
        }
        file.delete();
    }
}
