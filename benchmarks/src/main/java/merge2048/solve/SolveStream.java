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
import java.util.function.Function;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.KernelCheck;
import merge2048.check.Rules;
import merge2048.input.BoardFiles;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import merge2048.search.Solver;
import merge2048.usercode.Watchdog;
import org.jspecify.annotations.Nullable;

/**
 * Answers a stream of boards, in their order. It starts with one board at a time, which threads may share if it is a hard
 * one. Once there are enough boards, each thread takes its own, and an answer waits until those before it are printed.
 */
public final class SolveStream {
    /** The most boards that may be taken but not yet printed. It bounds the memory, however long one board takes. */
    private static final int WINDOW = 256;

    /** Where the answers and the warnings go. */
    public interface Output {
        void answer(String text);

        void warn(String text);
    }

    private record Question(Board board, MergeKernel kernel, String place) {}

    private final BoardFiles boards;
    private final WorkEstimate estimate;
    private final @Nullable MergeKernel chosen;
    private final boolean showMoves;
    private final Output output;
    private long cellsSeen;

    /** {@code chosen} is null to let the estimate choose. */
    public SolveStream(
            BoardFiles boards, WorkEstimate estimate, @Nullable MergeKernel chosen, boolean showMoves, Output output) {
        this.output = output;
        this.boards = boards;
        this.estimate = estimate;
        this.chosen = chosen;
        this.showMoves = showMoves;
    }

    /** {@code doubted} is for a user's kernel, which is held to the rules on the first board. */
    public void answerAll(int threads, boolean doubted) throws InterruptedException {
        Worker alone = new Worker(threads);
        for (boolean first = true; boards.hasNext(); first = false) {
            Question question = next();
            if (first && doubted) {
                warnIfWrong(question);
            }
            if (threads > 1 && estimate.repaysBoardEach(cellsSeen, question.board.size())) {
                answerSideBySide(question, Math.min(threads, WINDOW));
                return;
            }
            output.answer(alone.answer(question));
        }
    }

    private Question next() {
        Board board = boards.next();
        cellsSeen += (long) board.size() * board.size();
        return new Question(board, chosen == null ? estimate.kernel(cellsSeen) : chosen, boards.place());
    }

    /** One thread reads, so that a slow input holds no answer back; the pool solves; and this thread prints. */
    private void answerSideBySide(Question first, int threads) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        ThreadLocal<Worker> workers = ThreadLocal.withInitial(() -> new Worker(1));
        Function<Question, Future<String>> solve =
                question -> pool.submit(() -> workers.get().answer(question));
        BlockingQueue<Optional<Future<String>>> answers = new ArrayBlockingQueue<>(WINDOW); // an empty one ends them
        answers.put(Optional.of(solve.apply(first)));
        FutureTask<String> reading = new FutureTask<>(() -> {
            try {
                while (boards.hasNext()) {
                    answers.put(Optional.of(solve.apply(next())));
                }
                return "";
            } finally {
                answers.put(Optional.empty());
            }
        });
        new Thread(reading, "board reader").start();
        try {
            for (var answer = answers.take(); answer.isPresent(); answer = answers.take()) {
                output.answer(answer.get().get());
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

    private void warnIfWrong(Question question) {
        try {
            if (KernelCheck.check(question.kernel, List.of(question.board)).isPresent()) {
                output.warn(
                        "kernel " + question.kernel.name() + " breaks the rules on the first board; verify shows how");
            }
        } catch (RuntimeException | Error e) {
            throw Watchdog.blamedAt(question.place, question.kernel, e);
        }
    }

    /** One thread's workspace, kept for as long as the kernel and the size stay the same. */
    private final class Worker {
        private final int threadsPerBoard;
        private @Nullable Solver solver;
        private String solverIsFor = "";

        Worker(int threadsPerBoard) {
            this.threadsPerBoard = threadsPerBoard;
        }

        String answer(Question question) {
            try {
                StringBuilder text = new StringBuilder()
                        .append(solve(question.kernel, question.board))
                        .append('\n');
                if (showMoves) {
                    appendMoves(question, text);
                }
                return text.toString();
            } catch (RuntimeException | Error e) {
                throw Watchdog.blamedAt(question.place, question.kernel, e);
            }
        }

        private long solve(MergeKernel kernel, Board board) {
            if (threadsPerBoard > 1 && estimate.repaysSharing(board.size())) {
                return estimate.search().solve(kernel, board, estimate.depth(), threadsPerBoard);
            }
            String needed = kernel.name() + " " + board.size();
            if (solver == null || !needed.equals(solverIsFor)) {
                solver = null; // a breadth-first tree may not fit twice
                solver = estimate.search().solver(kernel, board.size(), estimate.depth());
                solverIsFor = needed;
            }
            return solver.solve(board);
        }

        private void appendMoves(Question question, StringBuilder text) {
            Board board = question.board;
            int number = 0;
            for (Direction move : Search.PRUNED.bestMoves(question.kernel, board, estimate.depth())) {
                board = Rules.move(board, move);
                text.append("# move ")
                        .append(++number)
                        .append(": ")
                        .append(move.name().toLowerCase(Locale.ROOT));
                text.append('\n').append(board);
            }
        }
    }
}
