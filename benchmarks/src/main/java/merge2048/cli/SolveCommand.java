package merge2048.cli;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.input.Choices;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import merge2048.solve.SolveStream;
import merge2048.solve.WorkEstimate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** On the way to its first answer there is no lambda, stream or regular expression: each would cost milliseconds. */
@Command(
        name = "solve",
        description = "Print the largest tile that each board can reach.",
        footer = "Example: printf '3\\n2 2 2\\n4 4 4\\n8 8 8\\n' | java -jar benchmarks.jar solve")
final class SolveCommand extends KernelCommand {
    /** The options that {@link #parse} reads by itself. */
    private static final List<String> PLAIN = List.of("--depth", "--threads", "--search", "--kernel", "--show-moves");

    @Option(names = "--depth", paramLabel = "N", description = "The most moves, 0 to 12. Default: 5.")
    private int depth = 5;

    @Option(names = "--search", paramLabel = "NAME", description = "dfs, bfs or pruned. Default: pruned.")
    private @Nullable String search;

    @Option(names = "--show-moves", description = "Also print a shortest way there, board by board.")
    private boolean showMoves;

    @Option(names = "--threads", paramLabel = "N", description = "Default: all CPUs, once there is enough work.")
    private @Nullable Integer threads;

    @Parameters(paramLabel = "FILE", description = "Boards. None, or -, is standard input.")
    private List<String> files = new ArrayList<>();

    /** Starting picocli takes longer than solving most boards, so it gets only unusual arguments, and mistakes. */
    @Override
    boolean parse(List<String> args) {
        try {
            for (int i = 0; i < args.size(); i++) {
                String arg = args.get(i);
                boolean option = arg.startsWith("-") && !arg.equals("-");
                if (option && (!PLAIN.contains(arg) || Collections.frequency(args, arg) > 1)) {
                    return super.parse(args);
                }
                switch (arg) {
                    case "--depth" -> depth = Integer.parseInt(args.get(++i));
                    case "--threads" -> threads = Integer.parseInt(args.get(++i));
                    case "--search" -> search = args.get(++i);
                    case "--kernel" -> names = List.of(args.get(++i).split(",", -1));
                    case "--show-moves" -> {}
                    default -> files.add(arg);
                }
            }
            showMoves = args.contains("--show-moves"); // only now, since picocli would toggle it
            return true;
        } catch (NumberFormatException | IndexOutOfBoundsException e) {
            return super.parse(args);
        }
    }

    /** It is decided once, before any board is read, whether to start a JVM with the vector module. */
    @Override
    boolean mayNeedVectorModule() throws IOException {
        return names.isEmpty() ? estimate().isWorthVector(0) : namesKernelThatNeedsVectorModule();
    }

    private WorkEstimate estimate() throws IOException {
        Choices.within("--depth ", depth, 0, Search.MAX_DEPTH);
        if (threads != null && threads < 1) {
            throw new BadInputException("--threads " + threads + " is not 1 or more");
        }
        // A pipe tells only what it holds now, and a file that cannot be read counts as empty until its turn.
        long bytes = files.isEmpty() || files.contains("-") ? System.in.available() : 0;
        for (String file : files) {
            bytes += new File(file).length();
        }
        return new WorkEstimate(search == null ? Search.PRUNED : Choices.search(search), depth, bytes);
    }

    @Override
    int run(@Nullable SecondJvm secondJvm) throws IOException, InterruptedException {
        WorkEstimate estimate = estimate();
        MergeKernel chosen = chosen(secondJvm);

        Consumer<String> print = new Consumer<>() { // no lambda: see the comment on this class
                    @Override
                    public void accept(String answer) {
                        Terminal.print(answer);
                    }
                };
        new SolveStream(Terminal.boards(files), estimate, chosen, showMoves)
                .answerAll(threadsFor(chosen), print, kernelPaths.isEmpty() ? null : Terminal::warn);
        return 0;
    }

    private int threadsFor(@Nullable MergeKernel chosen) {
        if (chosen == null || chosen.isThreadSafe()) {
            return threads == null ? Runtime.getRuntime().availableProcessors() : threads;
        }
        if (threads != null && threads > 1) {
            Terminal.warn("kernel " + chosen.name() + " gets one thread, since its isThreadSafe() is false");
        }
        return 1;
    }
}
