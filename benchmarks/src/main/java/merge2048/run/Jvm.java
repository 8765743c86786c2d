package merge2048.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import merge2048.board.BadInputException;

/** A Java launcher and its flags, for starting a class of this jar in another process. */
public record Jvm(String java, List<String> flags) {
    private static final String VECTOR = "jdk.incubator.vector";
    private static final String ADD_VECTOR = "--add-modules=" + VECTOR;
    private static final String ALLOW_UNSAFE = "--sun-misc-unsafe-memory-access=allow";

    /** What a finished process printed, on both streams. */
    record Outcome(int exit, String output) {}

    /** This JVM, with the flags that the user gave it. */
    public static Jvm current() {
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
        return flag.equals(ALLOW_UNSAFE) || flag.startsWith("-Dmerge2048.");
    }

    /** Adds the vector module, and on a Java that warns about JMH's use of Unsafe, the flag that older ones refuse. */
    public Jvm equipped(int release) {
        Jvm vector = hasVector() ? with(ADD_VECTOR) : this;
        return release >= 24 ? vector.with(ALLOW_UNSAFE) : vector;
    }

    public Jvm with(String flag) {
        List<String> more = new ArrayList<>(flags);
        more.add(flag);
        return new Jvm(java, more);
    }

    public ProcessBuilder process(String mainClass, List<String> args) {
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
