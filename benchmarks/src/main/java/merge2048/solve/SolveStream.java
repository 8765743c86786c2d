package merge2048.solve;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.KernelCheck;
import merge2048.check.Rules;
import merge2048.input.BoardFiles;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import merge2048.search.Solver;
import merge2048.usercode.kernels.Watchdog;
import org.jspecify.annotations.Nullable;

/**
 * Answers a stream of boards, in their order. It starts with one board at a time, and splits a hard one among threads.
 * Once there are enough boards, each thread takes its own, and an answer waits until those before it are printed.
 */
public final class SolveStream {
    /** The most boards that may be taken but not yet printed. It bounds the memory, however long one board takes. */
    private static final int WINDOW = 256;

    /** {@code place} names the board's file and line, for an error. */
    private record Question(Board board, MergeKernel kernel, String place) {}

    /** A thread's solver, which it keeps for as long as the kernel and the size stay the same. */
    private record CachedSolver(MergeKernel kernel, int size, Solver solver) {}

    @SuppressWarnings("ThreadLocalUsage") // a program has one stream
    private final ThreadLocal<CachedSolver> cached = new ThreadLocal<>();

    private final BoardFiles boards;
    private final WorkEstimate estimate;
    private final @Nullable MergeKernel chosen;
    private final boolean showMoves;
    private long cellsSeen;

    /** {@code chosen} is null to let the estimate choose. */
    public SolveStream(BoardFiles boards, WorkEstimate estimate, @Nullable MergeKernel chosen, boolean showMoves) {
        this.boards = boards;
        this.estimate = estimate;
        this.chosen = chosen;
        this.showMoves = showMoves;
    }

    /** {@code warn} is told if the kernel breaks the rules on the first board. Null skips that check. */
    public void answerAll(int threads, Consumer<String> print, @Nullable Consumer<String> warn)
            throws InterruptedException {
        boolean first = true;
        while (boards.hasNext()) {
            Question question = next();
            if (first && warn != null && breaksRules(question)) {
                warn.accept(
                        "kernel " + question.kernel.name() + " breaks the rules on the first board; verify shows how");
            }
            first = false;
            print.accept(answer(question, threads));
            if (threads > 1 && estimate.isWorthABoardPerThread(cellsSeen, question.board.size())) {
                answerSideBySide(Math.min(threads, WINDOW), print);
                return;
            }
        }
    }

    private Question next() {
        Board board = boards.next();
        cellsSeen += (long) board.size() * board.size();
        return new Question(board, chosen == null ? estimate.kernel(cellsSeen) : chosen, boards.place());
    }

    /** One thread reads, so that a slow input holds no answer back; the pool solves; and this thread prints. */
    private void answerSideBySide(int threads, Consumer<String> print) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        // An empty element marks the end.
        BlockingQueue<Optional<Future<String>>> answers = new ArrayBlockingQueue<>(WINDOW);
        FutureTask<?> reading = new FutureTask<>(() -> {
            try {
                while (boards.hasNext()) {
                    Question question = next();
                    answers.put(Optional.of(pool.submit(() -> answer(question, 1))));
                }
                return null;
            } finally {
                answers.put(Optional.empty());
            }
        });
        Thread reader = new Thread(reading, "board reader");
        reader.setDaemon(true); // after an error it may wait for input for ever
        reader.start();
        try {
            for (var answer = answers.take(); answer.isPresent(); answer = answers.take()) {
                print.accept(answer.orElseThrow().get());
            }
            reading.get(); // a bad board is told only now, after the answers before it
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException known ? known : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    private static boolean breaksRules(Question question) {
        try {
            return KernelCheck.check(question.kernel, List.of(question.board)).isPresent();
        } catch (RuntimeException | Error e) {
            throw Watchdog.blamedAt(question.place, question.kernel, e);
        }
    }

    private String answer(Question question, int threads) {
        MergeKernel kernel = question.kernel;
        try {
            return solve(kernel, question.board, threads) + "\n" + (showMoves ? moves(kernel, question.board) : "");
        } catch (RuntimeException | Error e) {
            throw Watchdog.blamedAt(question.place, kernel, e);
        }
    }

    private long solve(MergeKernel kernel, Board board, int threads) {
        if (threads > 1 && estimate.isWorthSharingABoard(board.size())) {
            return estimate.search().solve(kernel, board, estimate.depth(), threads);
        }
        if (cached.get() == null || cached.get().kernel != kernel || cached.get().size != board.size()) {
            cached.remove(); // first, since the heap may not hold two solvers' breadth-first trees
            cached.set(new CachedSolver(
                    kernel, board.size(), estimate.search().solver(kernel, board.size(), estimate.depth())));
        }
        return cached.get().solver.solve(board);
    }

    private String moves(MergeKernel kernel, Board start) {
        StringBuilder text = new StringBuilder();
        Board board = start;
        int number = 0;
        for (Direction move : Search.PRUNED.bestMoves(kernel, start, estimate.depth())) {
            board = Rules.move(board, move);
            number++;
            text.append("# move " + number + ": " + move.name().toLowerCase(Locale.ROOT) + "\n" + board);
        }
        return text.toString();
    }
}
