package merge2048.process;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The host: its operating system and its processor. */
public final class Machine {
    private Machine() {}

    public static boolean isWindows() {
        return File.separatorChar == '\\';
    }

    public static String cpu() {
        String maker = cpuInfo("CPU implementer").orElse("");
        return cpuInfo("model name")
                .or(() -> cpuInfo("CPU part").map(part -> "Arm " + maker + " " + part))
                .or(() -> Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"))) // Windows
                .or(() -> firstLineOf("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string")) // macOS
                .orElse(System.getProperty("os.arch"));
    }

    /** Empty where the system has no such command. */
    private static Optional<String> firstLineOf(String... command) {
        try (BufferedReader printed = new ProcessBuilder(command).start().inputReader()) {
            return Optional.ofNullable(printed.readLine());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Optional<String> cpuInfo(String key) {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith(key))
                    .findFirst()
                    .map(line -> line.substring(line.indexOf(':') + 1).strip());
        } catch (IOException e) {
            return Optional.empty(); // not Linux
        }
    }
}
