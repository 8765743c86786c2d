package merge2048.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;

/** A Java launcher and its flags, for starting a class of this jar in another process. */
public record Jvm(String java, List<String> flags) {
    private static final String VECTOR = "jdk.incubator.vector";
    private static final String ADD_VECTOR = "--add-modules=" + VECTOR;

    /** From Java 24 on, these silence warnings about JMH's own code. Older JVMs refuse the first. */
    private static final List<String> QUIET =
            List.of("--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED");

    /** What a finished process printed, on both streams. */
    record Outcome(int exit, String output) {}

    /** This JVM, with the flags that the user gave it. */
    static Jvm current() {
        return new Jvm(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                        .filter(flag -> !flag.equals(ADD_VECTOR) && !isPlumbing(flag))
                        .toList());
    }

    /** Whether this JVM could have the vector module, but was started without it. */
    public static boolean lacksVector() {
        return ModuleLayer.boot().findModule(VECTOR).isEmpty() && hasVector();
    }

    private static boolean hasVector() {
        return ModuleFinder.ofSystem().find(VECTOR).isPresent();
    }

    /** A flag that we add, and that has no bearing on a measurement. */
    static boolean isPlumbing(String flag) {
        return QUIET.contains(flag) || flag.startsWith("-Dmerge2048.");
    }

    /** Adds the flags that a JVM of this Java release needs. */
    Jvm equipped(int release) {
        return with(hasVector() ? List.of(ADD_VECTOR) : List.of()).with(release >= 24 ? QUIET : List.of());
    }

    Jvm with(String property, Object value) {
        return with(List.of("-D" + property + "=" + value));
    }

    private Jvm with(List<String> more) {
        return new Jvm(java, Stream.concat(flags.stream(), more.stream()).toList());
    }

    ProcessBuilder process(String mainClass, List<String> args) {
        List<String> command = new ArrayList<>(List.of(java));
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), mainClass));
        command.addAll(args);
        return new ProcessBuilder(command);
    }

    Outcome run(String mainClass, List<String> args) throws InterruptedException {
        try {
            Process process = process(mainClass, args).redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Outcome(process.waitFor(), output.replaceAll(IncubatorFilter.WARNING + "\\R", ""));
        } catch (IOException e) {
            throw new BadInputException(
                    "cannot start " + java + ": " + (e.getCause() == null ? e : e.getCause()).getMessage());
        }
    }
}
