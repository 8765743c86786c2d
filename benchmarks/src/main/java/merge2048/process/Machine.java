package merge2048.process;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The host: its memory, its processor and its names. */
public final class Machine {
    private Machine() {}

    /** The user's name and the host's, which no result file may hold. */
    public static List<String> names() {
        return Stream.of(
                        System.getProperty("user.name"),
                        System.getenv("HOSTNAME"),
                        System.getenv("COMPUTERNAME"),
                        line("/proc/sys/kernel/hostname", "").orElse(null))
                .filter(name -> name != null && !name.isEmpty())
                .toList();
    }

    /** What the forks that are alive together may take: a third of the memory, or of the container's. */
    public static long memoryForForks() {
        return ((com.sun.management.OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean())
                        .getTotalMemorySize()
                / 3;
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
