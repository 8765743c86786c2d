package merge2048.process;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Names;

/**
 * A JVM and its flags, on which kernels are timed.
 *
 * @param name empty for the one runtime of a run that names none
 */
public record JavaRuntime(String name, Jvm jvm, JvmFacts facts) {
    /**
     * Reads each {@code NAME=[JDK] [FLAG…]}, and starts that JVM to see that it works and to learn its facts. What one
     * leaves out is as in {@code usual}, and its flags come after those. Without any, the only runtime is {@code usual}.
     */
    public static List<JavaRuntime> of(List<String> arguments, Jvm usual, Path scratch)
            throws IOException, InterruptedException {
        List<JavaRuntime> runtimes = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.matches("(?s)" + Names.ONE_WORD + "=.*")) {
                throw new BadInputException(
                        "--runtime " + argument + " needs a name of one word, as in jdk25=JDK_HOME");
            }
            String name = argument.substring(0, argument.indexOf('='));
            if (runtimes.stream().anyMatch(other -> other.name.equalsIgnoreCase(name))) {
                throw new BadInputException("--runtime " + name + " is given twice");
            }
            runtimes.add(probe(name, parse(name, argument.substring(name.length() + 1), usual), scratch));
        }
        return runtimes.isEmpty() ? List.of(probe("", usual, scratch)) : runtimes;
    }

    /** To follow a contestant's name in a sentence. */
    public String on() {
        return name.isEmpty() ? "" : " on " + name;
    }

    /** Its JVM with every module that a kernel may need. */
    public Jvm jvmForAnyKernel() {
        return facts.hasVectorModule() ? jvm.with(Jvm.ADD_VECTOR_MODULE) : jvm;
    }

    private static JavaRuntime probe(String name, Jvm jvm, Path scratch) throws IOException, InterruptedException {
        List<String> printed = new ArrayList<>();
        for (Jvm attempt : List.of(jvm.with(Jvm.ADD_VECTOR_MODULE), jvm)) { // a trimmed Java may lack the module
            printed.clear();
            Optional<JvmFacts> facts = new JvmFacts.Probe().runOn(attempt, scratch, printed::add);
            if (facts.isPresent()) {
                return new JavaRuntime(name, jvm.quietOn(facts.get().release()), facts.get());
            }
        }
        String reason =
                printed.stream().filter(line -> !line.isBlank()).limit(2).collect(joining(" "));
        throw new BadInputException((name.isEmpty() ? "a fork" : "runtime " + name) + " cannot start: " + reason);
    }

    static Jvm parse(String name, String value, Jvm usual) {
        // A path may have spaces, so it goes on up to the first word that starts with a hyphen.
        String[] parts = (" " + value.strip()).split("\\s+(?=-)", 2);
        String jdk = parts[0].strip();
        Jvm jvm = new Jvm(jdk.isEmpty() ? usual.java() : launcherIn(jdk, name), usual.flags());
        return parts.length == 1 ? jvm : jvm.with(parts[1].split("\\s+"));
    }

    private static String launcherIn(String jdk, String name) {
        Path given = Path.of(Names.withHomeFolder(jdk));
        if (!Files.isDirectory(given)) {
            return given.toString(); // a java, perhaps one on the PATH
        }
        return Stream.of("bin/java", "bin/java.exe", "Contents/Home/bin/java")
                .map(given::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new BadInputException("runtime " + name + ": " + jdk + " has no bin/java"))
                .toString();
    }
}
