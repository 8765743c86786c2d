package merge2048.fork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.io.Failure;
import merge2048.process.Jvm;
import merge2048.process.Processes;

/**
 * A question that only a JVM like the forks' can answer. It goes there as an object in a file, and its answer comes back the
 * same way. So the runner itself never runs a user's code, and needs no vector module.
 */
@FunctionalInterface
interface Errand<T> extends Serializable {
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

    /** Returns the answer, or throws the {@link BadInputException} or {@link Failure} that it met. */
    @SuppressWarnings("unchecked") // the file holds what run() returned
    default T sendTo(Jvm jvm, Path scratch) throws NoAnswer, IOException, InterruptedException {
        Path folder = Files.createTempDirectory(scratch, "errand");
        Path printed = folder.resolve("printed");
        write(this, folder.resolve("question"));
        Process process;
        try {
            process = jvm.process(
                            Errand.class,
                            List.of(
                                    folder.toString(),
                                    String.valueOf(ProcessHandle.current().pid())))
                    .redirectErrorStream(true)
                    .redirectOutput(printed.toFile())
                    .start();
        } catch (IOException e) {
            throw new NoAnswer(List.of(jvm.java() + ": " + (e.getCause() == null ? e : e.getCause()).getMessage()));
        }
        process.getOutputStream().close();
        int exit = process.waitFor();
        if (Processes.isShuttingDown()) {
            throw new InterruptedException();
        }
        if (exit != 0 || !Files.exists(folder.resolve("answer"))) {
            List<String> lines = new String(Files.readAllBytes(printed), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !Jvm.isStartUpNotice(line))
                    .toList();
            throw new NoAnswer(lines.isEmpty() ? List.of(jvm.java() + " ended with exit code " + exit) : lines);
        }
        Object answer = read(folder.resolve("answer"));
        if (answer instanceof RuntimeException refusal) {
            throw refusal;
        }
        return (T) answer;
    }

    static void main(String[] args) throws IOException {
        System.setErr(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
        Processes.endWith(Long.parseLong(args[1]));
        Object answer;
        try {
            answer = ((Errand<?>) read(Path.of(args[0], "question"))).run();
        } catch (BadInputException | Failure e) {
            answer = e;
        }
        write(answer, Path.of(args[0], "answer"));
        System.exit(0); // a kernel may have started threads
    }

    private static void write(Object value, Path file) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(value);
        }
    }

    private static Object read(Path file) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            return in.readObject();
        } catch (ClassNotFoundException e) {
            throw new IOException("both JVMs should have the same classes", e);
        }
    }
}
