package merge2048.process;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The host, as a result file describes it. Files get shared, so nothing in them may name a person or a path. */
public final class Machine {
    /** The user's name and the host's, as whole words. */
    private static final Pattern NAMES = Pattern.compile(Stream.of(
                    System.getProperty("user.name"),
                    System.getenv("HOSTNAME"),
                    System.getenv("COMPUTERNAME"),
                    line("/proc/sys/kernel/hostname", "").orElse(null))
            .filter(name -> name != null && !name.isEmpty())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<!\\p{Alnum})(", ")(?!\\p{Alnum})")));

    private Machine() {}

    /** What the forks that are alive together may take: a third of the memory, or of the container's. */
    public static long memoryForForks() {
        return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                        .getTotalMemorySize()
                / 3;
    }

    /** The flags that bear on a measurement, without paths or the names of the user and the host. */
    public static List<String> shareable(List<String> flags) {
        return flags.stream()
                .filter(flag -> !Jvm.isForSilence(flag))
                .map(flag -> withoutNames(flag.replaceAll("(?<=[=:,])([A-Za-z]:)?[/\\\\~][^,=]*", "<path>")))
                .toList();
    }

    /** The same for a message. */
    public static String shareable(String message) {
        return withoutNames(message.replaceAll("(?<=[\\s=:'\"(])([A-Za-z]:)?[/\\\\~]\\S+", "<path>"));
    }

    private static String withoutNames(String text) {
        return NAMES.matcher(text).replaceAll("<name>");
    }

    public static String cpu() throws InterruptedException {
        Optional<String> known = cpuInfo("model name")
                .or(() -> cpuInfo("CPU part")
                        .map(part -> "Arm " + cpuInfo("CPU implementer").orElse("") + " " + part))
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")));
        if (known.isPresent() || !System.getProperty("os.name").startsWith("Mac")) {
            return known.orElse(System.getProperty("os.arch"));
        }
        try {
            Process sysctl = new ProcessBuilder("sysctl", "-n", "machdep.cpu.brand_string").start();
            sysctl.waitFor();
            return Objects.requireNonNullElse(sysctl.inputReader().readLine(), "unknown");
        } catch (IOException e) {
            return "unknown";
        }
    }

    private static Optional<String> cpuInfo(String key) {
        return line("/proc/cpuinfo", key)
                .map(line -> line.replaceFirst(".*?:", "").strip());
    }

    private static Optional<String> line(String file, String start) {
        try {
            return Files.readAllLines(Path.of(file)).stream()
                    .filter(line -> line.startsWith(start))
                    .findFirst();
        } catch (IOException e) {
            return Optional.empty(); // not Linux
        }
    }
}
