package merge2048.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.process.Jvm;
import merge2048.process.Shell;
import merge2048.results.Privacy;
import merge2048.results.report.ReportFormat;
import merge2048.timing.JmhFlags;
import merge2048.timing.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Our own options of a run. Whatever picocli does not know is left for JMH's parser. */
final class RunOptions {
    @Option(names = "--quick", description = "A short, rough run.")
    boolean quick;

    @Option(names = "--time", paramLabel = "DURATION", description = "Work on ties for at most this long, such as 5m.")
    @Nullable
    String time;

    @Option(
            names = "--continue",
            paramLabel = "FILE",
            description = "Add rounds to a saved run. Give its options again.")
    @Nullable
    String continued;

    @Option(names = "--cold", description = "Time the first search in a new JVM.")
    boolean cold;

    @Option(names = "--boards", paramLabel = "FILE", description = "Time your boards in place of a workload.")
    @Nullable
    String boards;

    @Option(names = "--kernel-path", paramLabel = "PATH", description = KernelCommand.PATH_HELP)
    List<String> kernelPaths = new ArrayList<>();

    @Option(
            names = "--program",
            paramLabel = "PROGRAM",
            description = "Time a whole solution: [LABEL=] a .java or command.")
    List<String> programs = new ArrayList<>();

    @Option(names = "--runtime", paramLabel = "NAME=JVM", description = "Compete on this JVM: a JDK, flags, or both.")
    List<String> runtimes = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "NAME", description = "Give ratios to this kernel, not to the leader.")
    @Nullable
    String baseline;

    Request request(List<String> jmhArgs) {
        if (jmhArgs.stream().anyMatch(arg -> arg.matches("--kernels?(=.*)?"))) {
            throw new BadInputException("a run has no --kernel; name the kernels with -p kernel=NAME,NAME");
        }
        JmhFlags jmh = new JmhFlags(jmhArgs);
        for (String pattern : jmh.parsed().getIncludes()) {
            if (Main.COMMANDS.contains(pattern)) {
                throw new BadInputException("the command '" + pattern + "' must come before any option");
            }
        }
        Duration limit = time == null ? null : Durations.parse("--time", time);
        return new Request(jmh, quick, limit, continued, cold, boards, kernelPaths, programs, runtimes, baseline);
    }

    /** A run's own command, without the options on its length and its file, and with those that add rounds to that file. */
    static String commandToContinue(Jvm users, List<String> args, String file) {
        List<String> words = new ArrayList<>(List.of("java"));
        words.addAll(users.flags());
        words.addAll(List.of("-jar", System.getProperty("java.class.path")));
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).matches("--time|--continue|-f|-rff")) {
                i++;
            } else if (!args.get(i).matches("(--time|--continue|-f|-rff)=.*|-f\\d+")) {
                words.add(args.get(i));
            }
        }
        // A report gets passed on, so it shows no flag that may hold a secret.
        boolean secret = words.stream()
                .flatMap(word -> Stream.of(word.split("[\\s=](?=-)")))
                .anyMatch(word -> word.matches("(?s)-(D|X|agent|javaagent).*") && !Privacy.isHarmless(word));
        return (secret ? "repeat the run's command with" : Shell.line(words)) + " "
                + ReportFormat.continueOptions(file);
    }
}
