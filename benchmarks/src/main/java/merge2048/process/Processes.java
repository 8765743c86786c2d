package merge2048.process;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Sees to it that no process of ours outlives the one that started it. */
public final class Processes {
    private static final int GRACE_SECONDS = 3;
    private static final int SECONDS_TO_END_BY_ITSELF = 10;
    private static final int LOOK_EVERY_MILLIS = 200;

    private Processes() {}

    /** Asks every process below this one to end, so that each can remove its files, and kills those that do not. */
    public static void endDescendants() {
        // On Windows this JVM's own console host is among them. Under Wine, ending that turns any exit code into 0.
        List<ProcessHandle> all =
                new ArrayList<>(ProcessHandle.current().descendants().toList());
        all.removeIf(process -> process.info().command().orElse("").endsWith("\\conhost.exe"));
        all.forEach(ProcessHandle::destroy);
        CompletableFuture.allOf(all.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, GRACE_SECONDS, SECONDS)
                .join();
        kill(all);
    }

    /**
     * Passes Ctrl-C or a signal on to a child, and waits for its end. Windows can only kill a process. But its console has
     * sent Ctrl-C to the child too, so there the child first gets time to end by itself.
     */
    public static void askToEnd(Process child) {
        if (!child.supportsNormalTermination()) {
            child.onExit()
                    .completeOnTimeout(child, SECONDS_TO_END_BY_ITSELF, SECONDS)
                    .join();
        }
        child.toHandle().destroy(); // Process.destroy would close the stream that its last words come through
        child.onExit().join();
    }

    public static void kill(List<ProcessHandle> processes) {
        processes.stream()
                .flatMap(process -> Stream.concat(process.descendants(), Stream.of(process)))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    /**
     * Kills the processes whose standard output is a file in a folder of ours. That finds what a program left running in
     * the background, which is no longer anyone's descendant. Only Linux can tell.
     */
    public static void killWritersTo(Path folder) {
        Stream<ProcessHandle> all = ProcessHandle.allProcesses();
        kill(all.filter(process -> writesTo(process, folder)).toList());
    }

    private static boolean writesTo(ProcessHandle process, Path folder) {
        try {
            Path output = Files.readSymbolicLink(Path.of("/proc/" + process.pid() + "/fd/1"));
            return output.startsWith(folder.toRealPath());
        } catch (IOException e) {
            return false;
        }
    }

    /** Ends this JVM once the process that started it is gone. That one cannot say so, if it was killed outright. */
    public static void endWith(long starter) {
        Ticker.every(LOOK_EVERY_MILLIS, () -> {
            if (!isAncestor(starter)) {
                System.exit(1);
            }
        });
    }

    /** Not only the parent: a {@code java} may be a script that starts the real one. */
    private static boolean isAncestor(long pid) {
        Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
        while (ancestor.isPresent() && ancestor.get().pid() != pid) {
            ancestor = ancestor.get().parent();
        }
        return ancestor.isPresent();
    }

    public static void throwIfShuttingDown() throws InterruptedException {
        if (isShuttingDown()) {
            throw new InterruptedException();
        }
    }

    /** Whether this JVM is on its way out, as after Ctrl-C. Java has no other way to ask. */
    public static boolean isShuttingDown() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread());
            return false;
        } catch (IllegalStateException e) {
            return true;
        }
    }
}
