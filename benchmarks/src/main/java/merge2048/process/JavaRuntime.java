package merge2048.process;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.io.Names;

/**
 * A JVM and its flags, on which kernels are timed.
 *
 * @param name empty for the one runtime of a run that names none
 */
public record JavaRuntime(String name, Jvm jvm) {
    /**
     * Reads each {@code NAME=[JDK] [FLAG…]}. What one leaves out is as in {@code usual}, and its flags come after those.
     * Without any, the only runtime is {@code usual}.
     */
    public static List<JavaRuntime> parse(List<String> arguments, Jvm usual) {
        List<JavaRuntime> runtimes = new ArrayList<>();
        for (String argument : arguments) {
            JavaRuntime runtime = parse(argument, usual);
            if (runtimes.stream().anyMatch(other -> other.name.equalsIgnoreCase(runtime.name))) {
                throw new BadInputException("--runtime " + runtime.name + " is given twice");
            }
            runtimes.add(runtime);
        }
        return runtimes.isEmpty() ? List.of(new JavaRuntime("", usual)) : runtimes;
    }

    private static JavaRuntime parse(String argument, Jvm usual) {
        if (!argument.matches("(?s)" + Names.ONE_WORD + "=.*")) {
            throw new BadInputException(
                    "--runtime " + argument + " needs a name of one word, as in jdk25=JDK_HOME or avx2=-XX:UseAVX=2");
        }
        String name = argument.substring(0, argument.indexOf('='));
        // A path may have spaces, so it goes on up to the first word that starts with a hyphen.
        List<String> parts =
                List.of((" " + argument.substring(name.length() + 1).strip()).split("\\s+(?=-)", 2));
        String jdk = parts.get(0).strip();
        List<String> flags =
                parts.size() == 1 ? List.of() : List.of(parts.get(1).split("\\s+"));
        return new JavaRuntime(
                name, new Jvm(jdk.isEmpty() ? usual.java() : launcherIn(jdk, name), usual.flags()).with(flags));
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
