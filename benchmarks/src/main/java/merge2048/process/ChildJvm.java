package merge2048.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;

/**
 * Work for another JVM of ours, such as a check of a user's kernel. The work travels there in a file, and its answer comes
 * back in another. That JVM ends when the one that started it does.
 */
public interface ChildJvm<T> extends Serializable {
    /** Runs in the other JVM. The answer must be serializable. */
    T run() throws IOException, InterruptedException;

    /** How to start it. {@code folder} must be ours alone. On a command line, Windows would expand a {@code *} again. */
    default ProcessBuilder command(Jvm jvm, Path folder) throws IOException {
        ObjectFile.write(folder.resolve("task"), this);
        List<String> command = new ArrayList<>(List.of(jvm.java()));
        command.addAll(jvm.flags());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), ChildJvm.class.getName()));
        command.addAll(List.of(folder.toString(), "" + ProcessHandle.current().pid()));
        return new ProcessBuilder(command);
    }

    /**
     * Waits for the answer, or throws the {@link BadInputException} or {@link Failure} that the work threw.
     *
     * @param printed takes the lines that the JVM prints
     * @return empty if the JVM did not start, or ended without an answer
     */
    @SuppressWarnings("unchecked") // the file holds what run() returned
    default Optional<T> runOn(Jvm jvm, Path scratch, Consumer<String> printed)
            throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "task");
        ProcessBuilder command = command(jvm, folder).redirectErrorStream(true);
        Process process;
        try {
            process = command.start();
        } catch (IOException e) {
            printed.accept(e.getMessage());
            return Optional.empty();
        }
        process.getOutputStream().close();
        Jvm.passOn(process.getInputStream(), printed);
        int exit = process.waitFor();
        Processes.throwIfShuttingDown();
        if (exit != 0 || !Files.exists(folder.resolve("answer"))) {
            return Optional.empty();
        }
        Object answer = ObjectFile.read(folder.resolve("answer"));
        if (answer instanceof RuntimeException refusal) {
            throw refusal;
        }
        return Optional.of((T) answer);
    }

    /** The arguments are the work's folder and the process id of the JVM that waits for it. */
    static void main(String[] args) throws IOException, InterruptedException {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        Processes.endWith(Long.parseLong(args[1]));
        Object answer;
        try {
            answer = ((ChildJvm<?>) ObjectFile.read(Path.of(args[0], "task"))).run();
        } catch (BadInputException | Failure e) {
            answer = e;
        }
        ObjectFile.write(Path.of(args[0], "answer"), answer);
        System.exit(0); // a kernel may have started threads
    }
}
