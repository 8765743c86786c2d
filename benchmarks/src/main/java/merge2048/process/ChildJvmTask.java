package merge2048.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.input.Failure;

/**
 * Work for a short-lived JVM, such as loading a user's kernel. So the runner itself never runs a user's code, and needs no
 * vector module. The task travels there in a file, and its answer comes back in another.
 */
public interface ChildJvmTask<T> extends Serializable {
    /** Runs in the other JVM. The answer must be serializable. */
    T run();

    /** The other JVM ended without an answer. The message is what it printed last. */
    final class NoAnswer extends Exception {
        private static final long serialVersionUID = 1;
        private static final int LINES_KEPT = 20;

        NoAnswer(List<String> printed) {
            super(String.join("\n", printed.subList(Math.max(printed.size() - LINES_KEPT, 0), printed.size())));
        }
    }

    /** Returns the answer, or throws the {@link BadInputException} or {@link Failure} that the task threw. */
    @SuppressWarnings("unchecked") // the file holds what run() returned
    default T runOn(Jvm jvm, Path scratch) throws NoAnswer, IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "task");
        Path printed = folder.resolve("printed");
        ObjectFile.write(folder.resolve("task"), this);
        String pid = String.valueOf(ProcessHandle.current().pid());
        Process process;
        try {
            process = jvm.process(ChildJvmTask.class, List.of(folder.toString(), pid))
                    .redirectErrorStream(true)
                    .redirectOutput(printed.toFile())
                    .start();
        } catch (IOException e) {
            throw new NoAnswer(List.of(jvm.java() + ": " + (e.getCause() == null ? e : e.getCause()).getMessage()));
        }
        process.getOutputStream().close();
        int exit = process.waitFor();
        Processes.throwIfShuttingDown();
        if (exit != 0 || !Files.exists(folder.resolve("answer"))) {
            List<String> lines = new String(Files.readAllBytes(printed), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !Jvm.isStartUpNotice(line))
                    .toList();
            throw new NoAnswer(lines.isEmpty() ? List.of(jvm.java() + " ended with exit code " + exit) : lines);
        }
        Object answer = ObjectFile.read(folder.resolve("answer"));
        if (answer instanceof RuntimeException refusal) {
            throw refusal;
        }
        return (T) answer;
    }

    /** The arguments are the task's folder and the process id of the JVM that waits for it. */
    static void main(String[] args) throws IOException {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        Processes.endWith(Long.parseLong(args[1]));
        Object answer;
        try {
            answer = ((ChildJvmTask<?>) ObjectFile.read(Path.of(args[0], "task"))).run();
        } catch (BadInputException | Failure e) {
            answer = e;
        }
        ObjectFile.write(Path.of(args[0], "answer"), answer);
        System.exit(0); // a kernel may have started threads
    }
}
