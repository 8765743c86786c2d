package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.input.Failure;
import merge2048.input.Guard;
import merge2048.input.Names;
import merge2048.kernel.MergeKernel;
import merge2048.run.Child;
import merge2048.run.Jvm;
import merge2048.run.Terminal;
import merge2048.search.Search;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Print the largest tile that each board can reach.",
        footer = "Example: printf '3\\n2 2 2\\n4 4 4\\n8 8 8\\n' | java -jar benchmarks.jar solve")
final class SolveCommand extends BoardCommand {
    @Option(names = "--depth", paramLabel = "N", description = "The most moves, 0 to 12. Default: 5.")
    private int depth = 5;

    @Option(names = "--search", paramLabel = "NAME", description = "dfs, bfs or pruned. Default: pruned.")
    private String search = "pruned";

    @Option(names = "--show-moves", description = "Also print a shortest way there, board by board.")
    private boolean showMoves;

    /** For a child JVM, to count on from. */
    @Option(names = "--answered", hidden = true)
    private long answered;

    @Parameters(paramLabel = "FILE", description = "Boards. None, or -, is standard input.")
    private final List<String> files = new ArrayList<>();

    /** A JVM with the vector module, which takes the rest of the boards once there is enough work to repay its start. */
    private @Nullable Child child;

    @Override
    public Integer call() throws IOException {
        if (depth < 0 || depth > Search.MAX_DEPTH) {
            throw new BadInputException("--depth " + depth + " is not in 0 to " + Search.MAX_DEPTH);
        }
        Solving solving = new Solving(Names.search(search), depth, knownBytes());
        Optional<MergeKernel> chosen = chosen();
        SolveProgress progress = new SolveProgress(answered);
        int exit = 0;
        try {
            forEachBoard(files, board -> {
                MergeKernel kernel = chosen.orElseGet(() -> solving.pick(board));
                if (child != null || (chosen.isEmpty() && solving.repaysVector() && Jvm.lacksVector())) {
                    handOver(board, progress.boards());
                } else {
                    answer(solving, kernel, board, progress);
                }
            });
        } finally {
            progress.end();
            Terminal.clear();
            if (child != null) {
                child.input().close();
                exit = child.await();
            }
        }
        return exit;
    }

    private void answer(Solving solving, MergeKernel kernel, Board board, SolveProgress progress) {
        if (progress.boards() == 0 && !kernels.paths.isEmpty()) {
            warnIfWrong(kernel, board);
        }
        progress.begin();
        String answer = Guard.blame(kernel.name(), () -> solving.answer(kernel, board, showMoves));
        progress.end();
        System.out.print(answer);
    }

    private static void warnIfWrong(MergeKernel kernel, Board board) {
        if (Guard.blame(kernel.name(), () -> KernelCheck.check(kernel, List.of(board)))
                .isPresent()) {
            Terminal.warn("kernel " + kernel.name() + " breaks the rules on the first board; verify shows how");
        }
    }

    /** A pipe tells only what it holds now, and a file that cannot be read counts as empty until its turn. */
    private long knownBytes() throws IOException {
        return files.isEmpty()
                ? System.in.available()
                : files.stream().mapToLong(file -> new File(file).length()).sum();
    }

    private void handOver(Board board, long done) {
        if (child == null) {
            List<String> args = List.of(
                    "solve",
                    "--depth=" + depth,
                    "--search=" + search,
                    "--show-moves=" + showMoves,
                    "--answered=" + done);
            child = Child.start(Main.class.getName(), args, false);
        }
        try {
            child.input().write(board.toString().getBytes(UTF_8));
            child.input().flush();
        } catch (IOException e) {
            throw new Failure("the JVM that was solving has ended");
        }
    }
}
