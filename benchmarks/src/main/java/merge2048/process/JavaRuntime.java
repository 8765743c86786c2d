package merge2048.process;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Labelled;

/**
 * A JVM and its flags, on which kernels are timed.
 *
 * @param name empty for the one runtime of a run that names none
 */
public record JavaRuntime(String name, Jvm jvm, JvmFacts facts) {
    /** A JDK's path may have spaces, so it goes on up to the first word that starts with a hyphen. */
    private static final Pattern BEFORE_FIRST_FLAG = Pattern.compile("(^|\\s+)(?=-)");

    /**
     * Reads each {@code NAME=[JDK] [FLAG…]}, and starts that JVM to see that it works and to learn its facts. What one
     * leaves out is as in {@code usual}, and its flags come after those. Without any, the only runtime is {@code usual}.
     */
    public static List<JavaRuntime> of(List<String> arguments, Jvm usual, Path scratch)
            throws IOException, InterruptedException {
        List<JavaRuntime> runtimes = new ArrayList<>();
        for (String argument : arguments) {
            Labelled given = Labelled.parse(argument);
            String name = given.label();
            if (name.isEmpty()) {
                throw new BadInputException(
                        "--runtime " + argument + " needs a name of one word, as in jdk25=JDK_HOME");
            }

            if (runtimes.stream().anyMatch(other -> other.name.equalsIgnoreCase(name))) {
                throw new BadInputException("--runtime " + name + " is given twice");
            }
            runtimes.add(probe(name, parse(name, given.value(), usual), scratch));
        }
        return runtimes.isEmpty() ? List.of(probe("", usual, scratch)) : runtimes;
    }

    /** As in "flag on jdk25": the words after the contestant's name. Empty if the runtime has no name. */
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
        Matcher flags = BEFORE_FIRST_FLAG.matcher(value);
        int end = flags.find() ? flags.start() : value.length();
        String jdk = value.substring(0, end).strip();
        String given = value.substring(end).strip();
        Jvm jvm = new Jvm(jdk.isEmpty() ? usual.java() : launcherIn(jdk, name), usual.flags());
        return given.isEmpty() ? jvm : jvm.with(given.split("\\s+"));
    }

    private static String launcherIn(String jdk, String name) {
        Path given = Path.of(Labelled.withHomeFolder(jdk));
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
