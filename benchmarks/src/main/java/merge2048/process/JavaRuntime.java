package merge2048.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Names;

/**
 * A JVM and its flags, on which kernels are timed.
 *
 * @param name empty for the one runtime of a run that names none
 */
public record JavaRuntime(String name, Jvm jvm, JvmFacts facts) {
    /** Starts each JVM that the {@code --runtime} arguments name, to see that it works and to learn its facts. */
    public static List<JavaRuntime> of(List<String> arguments, Jvm usual, Path scratch)
            throws IOException, InterruptedException {
        List<JavaRuntime> runtimes = new ArrayList<>();
        for (Map.Entry<String, Jvm> named : parse(arguments, usual).entrySet()) {
            runtimes.add(probe(named.getKey(), named.getValue(), scratch));
        }
        return runtimes;
    }

    /**
     * Reads each {@code NAME=[JDK] [FLAG…]}. What one leaves out is as in {@code usual}, and its flags come after those.
     * Without any, the only runtime is {@code usual}.
     */
    static Map<String, Jvm> parse(List<String> arguments, Jvm usual) {
        Map<String, Jvm> jvms = new LinkedHashMap<>();
        for (String argument : arguments) {
            if (!argument.matches("(?s)" + Names.ONE_WORD + "=.*")) {
                throw new BadInputException("--runtime " + argument
                        + " needs a name of one word, as in jdk25=JDK_HOME or avx2=-XX:UseAVX=2");
            }
            String name = argument.substring(0, argument.indexOf('='));
            if (jvms.keySet().stream().anyMatch(name::equalsIgnoreCase)) {
                throw new BadInputException("--runtime " + name + " is given twice");
            }
            jvms.put(name, parse(name, argument.substring(name.length() + 1), usual));
        }
        return jvms.isEmpty() ? Map.of("", usual) : jvms;
    }

    /** Its JVM with every module that a kernel may need. */
    public Jvm jvmForAnyKernel() {
        return facts.hasVectorModule() ? jvm.withVectorModule() : jvm;
    }

    private static JavaRuntime probe(String name, Jvm jvm, Path scratch) throws IOException, InterruptedException {
        List<String> printed = new ArrayList<>();
        for (Jvm attempt : List.of(jvm.withVectorModule(), jvm)) { // a trimmed Java may lack the module
            printed.clear();
            Optional<JvmFacts> facts = new JvmFacts.Probe().runOn(attempt, scratch, printed::add);
            if (facts.isPresent()) {
                return new JavaRuntime(name, jvm.quietOn(facts.get().release()), facts.get());
            }
        }
        String reason =
                printed.stream().filter(line -> !line.isBlank()).limit(2).collect(Collectors.joining(" "));
        throw new BadInputException((name.isEmpty() ? "a fork" : "runtime " + name) + " cannot start: " + reason);
    }

    private static Jvm parse(String name, String value, Jvm usual) {
        // A path may have spaces, so it goes on up to the first word that starts with a hyphen.
        List<String> parts = List.of((" " + value.strip()).split("\\s+(?=-)", 2));
        String jdk = parts.get(0).strip();
        List<String> flags =
                parts.size() == 1 ? List.of() : List.of(parts.get(1).split("\\s+"));
        return new Jvm(jdk.isEmpty() ? usual.java() : launcherIn(jdk, name), usual.flags()).with(flags);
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
                .orElseThrow(
                        () -> new BadInputException("runtime " + name + " cannot start: " + jdk + " has no bin/java"))
                .toString();
    }
}
