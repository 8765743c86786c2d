package merge2048.process;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The host: its processor and its names. */
public final class Machine {
    private Machine() {}

    /** The user's name and the host's, which no result file may hold. */
    public static List<String> names() {
        List<String> names = new ArrayList<>(List.of(System.getProperty("user.name")));
        Stream.of("HOSTNAME", "COMPUTERNAME")
                .forEach(name -> names.add(System.getenv().getOrDefault(name, "")));
        line("/proc/sys/kernel/hostname", "").ifPresent(names::add);
        return names.stream().filter(name -> !name.isEmpty()).toList();
    }

    public static String cpu() throws IOException {
        String maker = cpuInfo("CPU implementer").orElse("");
        Optional<String> known = cpuInfo("model name")
                .or(() -> cpuInfo("CPU part").map(part -> "Arm " + maker + " " + part))
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER")));
        if (known.isPresent() || !System.getProperty("os.name").startsWith("Mac")) {
            return known.orElse(System.getProperty("os.arch"));
        }
        Process sysctl = new ProcessBuilder("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string").start();
        return requireNonNullElse(sysctl.inputReader().readLine(), "unknown");
    }

    private static Optional<String> cpuInfo(String key) {
        return line("/proc/cpuinfo", key).map(line -> line.replaceFirst(".*?:\\s*", ""));
    }

    private static Optional<String> line(String file, String start) {
        try (Stream<String> lines = Files.lines(Path.of(file))) {
            return lines.filter(line -> line.startsWith(start)).findFirst();
        } catch (IOException e) {
            return Optional.empty(); // not Linux
        }
    }
}
