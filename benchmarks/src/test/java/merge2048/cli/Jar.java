package merge2048.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Starts the packaged jar as a user would, in a folder and with a machine lock of its own. */
record Jar(Path folder, String... flags) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** The shortest run that is still a real one. */
    static final String TINY = " -wi 0 -i 3 -r 10ms -p depth=2 ";

    record Outcome(int exit, String out, String err) {}

    record Started(Process process, Path out, Path err) {
        Outcome await() throws IOException, InterruptedException {
            if (!process.waitFor(120, TimeUnit.SECONDS)) {
                process.destroyForcibly();
                throw new AssertionError("still running: " + Files.readString(err));
            }
            return new Outcome(process.exitValue(), read(out), read(err));
        }

        private static String read(Path file) throws IOException {
            return Files.readString(file).replace("\r\n", "\n");
        }
    }

    Started start(String args, String input) throws IOException {
        Path temp = Files.createDirectories(folder.resolve("temp"));
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(List.of(flags));
        command.addAll(List.of(
                "-Djava.io.tmpdir=" + temp,
                "-jar",
                ROOT.resolve("benchmarks.jar").toString()));
        command.addAll(List.of(args.strip().split(" +")));
        Path out = Files.createTempFile(temp, "out", "");
        Path err = Files.createTempFile(temp, "err", "");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(Files.createTempFile(temp, "in", ""), input)
                        .toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS")); // the JVM echoes them
        return new Started(builder.start(), out, err);
    }

    Outcome run(String args, String input) throws IOException, InterruptedException {
        return start(args, input).await();
    }

    Outcome run(String args) throws IOException, InterruptedException {
        return run(args, "");
    }
}
