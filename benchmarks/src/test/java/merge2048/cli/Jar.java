package merge2048.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import merge2048.results.Fixtures;
import merge2048.results.Run;

/** Starts the packaged jar as a user would, in a folder and with a machine lock of its own. */
record Jar(Path folder, String... flags) {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    /** The shortest run that is still a real one. */
    static final String TINY = " -wi 0 -i 3 -r 10ms -p depth=2 ";

    /** For tests that run vector, which crawls without the optimising compiler. */
    static final String FULL_JIT = "-XX:TieredStopAtLevel=4";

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

    ProcessBuilder command(String args) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.add("-XX:TieredStopAtLevel=1"); // these JVMs are too short-lived to repay the optimising compiler
        command.addAll(List.of(flags));
        command.addAll(List.of(
                "-Djava.io.tmpdir=" + folder,
                "-jar",
                ROOT.resolve("benchmarks.jar").toString()));
        command.addAll(List.of(args.strip().split(" +")));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA_(TOOL_)?OPTIONS")); // the JVM echoes them
        return builder;
    }

    Started start(String args, String input) throws IOException {
        return start(command(args), input);
    }

    Started start(ProcessBuilder command, String input) throws IOException {
        Path in = Files.writeString(Files.createTempFile(folder, "in", ""), input);
        Path out = Files.createTempFile(folder, "out", "");
        Path err = Files.createTempFile(folder, "err", "");
        ProcessBuilder builder = command.redirectInput(in.toFile());
        return new Started(
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    }

    Outcome run(String args, String input) throws IOException, InterruptedException {
        return start(args, input).await();
    }

    Run saved(String file) throws IOException {
        return Fixtures.read(Files.readString(folder.resolve(file)));
    }

    /** What the program has left in the temporary folder, but for JMH's lock, which stays. */
    List<String> leftovers() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\.?merge2048.*|jmh(?!\\.lock).*"))
                    .toList();
        }
    }

    Outcome run(String args) throws IOException, InterruptedException {
        return run(args, "");
    }
}
