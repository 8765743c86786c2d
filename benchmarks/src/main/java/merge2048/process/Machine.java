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
    private Machine() {}

    /** What the forks that are alive together may take: a quarter of the memory, or of the container's. */
    public static long memoryForForks() {
        return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                        .getTotalMemorySize()
                / 4;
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
        String names = Stream.of(
                        System.getProperty("user.name"),
                        System.getenv("HOSTNAME"),
                        System.getenv("COMPUTERNAME"),
                        line("/proc/sys/kernel/hostname", "").orElse(null))
                .filter(name -> name != null && !name.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return text.replaceAll("(?<!\\p{Alnum})(" + names + ")(?!\\p{Alnum})", "<name>");
    }

    public static String cpu() throws InterruptedException {
        Optional<String> known = line("/proc/cpuinfo", "model name")
                .map(line -> line.replaceFirst(".*?:", "").strip())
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
