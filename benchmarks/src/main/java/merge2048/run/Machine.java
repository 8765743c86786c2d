package merge2048.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Fact;
import org.openjdk.jmh.runner.options.Options;

/** The JVM that forks run in, and what a result file says about it and its host. Nothing here names a person. */
record Machine(Jvm jvm, int release, Map<Fact, String> facts) {
    /** Follows JMH's {@code -jvm} and {@code -jvmArgs*}, then adds our flags, so that none of theirs displaces one. */
    static Machine probe(Options options) throws InterruptedException {
        Jvm host = Jvm.current();
        List<String> flags = new ArrayList<>(options.getJvmArgsPrepend().orElse(List.of()));
        flags.addAll(options.getJvmArgs().orElse(host.flags()));
        flags.addAll(options.getJvmArgsAppend().orElse(List.of()));
        Jvm asked = new Jvm(options.getJvm().orElse(host.java()), flags);

        String output = asked.equipped(17).run(Probe.class.getName(), List.of()).output();
        String[] answer = output.lines()
                .filter(line -> line.startsWith(Probe.MARK))
                .findFirst()
                .orElseThrow(() -> new BadInputException("a fork cannot start with " + asked.java() + " " + flags + ": "
                        + output.lines().limit(2).collect(Collectors.joining(" "))))
                .split("\t", -1);
        int release = Integer.parseInt(answer[1]);
        Jvm jvm = asked.equipped(release);

        Map<Fact, String> facts = new EnumMap<>(Fact.class);
        facts.put(Fact.JDK, answer[2]);
        facts.put(Fact.FLAGS, String.join(" ", shareable(jvm.flags())));
        facts.put(Fact.CPU, cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs");
        facts.put(Fact.VECTOR_BITS, answer[3]);
        facts.put(Fact.OS, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        facts.put(Fact.DATE, Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        return new Machine(jvm, release, facts);
    }

    /** The flags that bear on a measurement, without paths or the names of the user and the host. */
    static List<String> shareable(List<String> flags) {
        String names = Stream.of(
                        System.getProperty("user.name"),
                        System.getenv("HOSTNAME"),
                        System.getenv("COMPUTERNAME"),
                        line("/proc/sys/kernel/hostname", "").orElse(null))
                .filter(name -> name != null && !name.isEmpty())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return flags.stream()
                .filter(flag -> !Jvm.isPlumbing(flag))
                .map(flag -> flag.replaceAll("(?<=[=:,])([A-Za-z]:)?[/\\\\~][^,=]*", "<path>"))
                .map(flag -> flag.replaceAll("(?<!\\p{Alnum})(" + names + ")(?!\\p{Alnum})", "<name>"))
                .toList();
    }

    private static String cpu() throws InterruptedException {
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
