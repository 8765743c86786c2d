package merge2048.cli;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import merge2048.process.ChildJvm;
import merge2048.process.Jvm;
import merge2048.process.Processes;
import merge2048.process.TemporaryFolder;
import org.jspecify.annotations.Nullable;

/**
 * A command as it runs in the JVM that {@link Relaunch} has started for it.
 *
 * @param folder made for this command alone. It is never looked up through a property, which the user's flags may override.
 * @param firstJvm the JVM as the user started it
 */
record SecondJvm(File folder, Jvm firstJvm, List<String> args) implements ChildJvm<Integer> {
    private static final int SECONDS_FOR_LAST_WORDS = 5;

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
}
