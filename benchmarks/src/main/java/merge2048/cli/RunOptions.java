package merge2048.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.jmh.JmhOptions;
import merge2048.usercode.KernelPath;
import merge2048.usercode.program.Programs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Our own options of a run. Whatever picocli does not know is left for JMH's parser. */
final class RunOptions {
    @Option(names = "--quick", description = "A short, rough run.")
    boolean quick;

    @Option(
            names = "--time",
            paramLabel = "DURATION",
            description = "The most that the run may take, such as 20s or 5m.")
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
    final List<String> kernelPaths = new ArrayList<>();

    @Option(
            names = "--program",
            paramLabel = "PROGRAM",
            description = "Time a whole solution: [LABEL=] a .java or command.")
    final List<String> programs = new ArrayList<>();

    @Option(names = "--runtime", paramLabel = "NAME=JVM", description = "Compete on this JVM: a JDK, flags, or both.")
    final List<String> runtimes = new ArrayList<>();

    @Option(names = "--baseline", paramLabel = "NAME", description = "Give ratios to this kernel, not to the leader.")
    @Nullable
    String baseline;

    /** Parses JMH's part of the command line, and refuses options that do not go together. */
    JmhOptions parseForJmh(List<String> jmhArgs) {
        if (jmhArgs.stream().anyMatch(arg -> arg.matches("--kernels?(=.*)?"))) {
            throw new BadInputException("a run has no --kernel; name the kernels with -p kernel=NAME,NAME");
        }
        JmhOptions jmh = JmhOptions.parse(jmhArgs);
        for (String pattern : jmh.parsed().getIncludes()) {
            if (Main.COMMANDS.contains(pattern)) {
                throw new BadInputException("the command '" + pattern + "' must come before any option");
            }
        }
        jmh.check();
        if (!jmh.forks() && !runtimes.isEmpty()) {
            throw new BadInputException("--runtime needs forks, and -f 0 has none");
        }
        if (!programs.isEmpty() && (cold || !kernelPaths.isEmpty() || !runtimes.isEmpty())) {
            throw new BadInputException(
                    "--program times whole processes, and does not go with --cold, --kernel-path or --runtime");
        }
        return jmh;
    }

    @Nullable
    Duration timeLimit() {
        return time == null ? null : Durations.parse("--time", time);
    }

    /** The files that no output may replace. */
    List<Path> inputs() {
        List<Path> inputs =
                new ArrayList<>(Stream.ofNullable(boards).map(Path::of).toList());
        kernelPaths.forEach(path -> inputs.add(KernelPath.pathOf(path)));
        programs.forEach(program -> inputs.addAll(Programs.filesOf(program)));
        return inputs;
    }

    /** The arguments that a later {@code --continue} must repeat, ready for a shell: all but those on the run's length. */
    static String toRepeat(List<String> args) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < args.size(); i++) {
            String arg = args.get(i);
            if (arg.matches("--time|--continue|-f|-rff")) {
                i++;
            } else if (!arg.matches("(--time|--continue|-f|-rff)=.*|-f\\d+")) {
                text.append(arg.matches("[\\w=,.:/+-]+") ? arg : '"' + arg + '"')
                        .append(' ');
            }
        }
        return text.toString();
    }
}
