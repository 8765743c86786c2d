package merge2048.usercode;

import static java.time.Instant.now;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Timer;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.process.Ticker;

/**
 * Checks programs with a given effort: each gets boards until one goes wrong, or the time or the boards run out. Making a
 * wrong board simpler may take half of the time again.
 *
 * @param depth the most moves, as the problem states it
 */
public record ProgramCheck(int depth, Duration time, int mostBoards) {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int SEED = 2048;
    private static final String ANY_BOARD = "3\n8 0 8\n0 16 0\n32 0 0\n";

    /** The result of a check. Its text is whole lines: a counterexample, or else how many boards were tried. */
    public record Finding(boolean passed, String text) {}

    /** Enough to keep a plainly wrong program out of a ranking. */
    public static ProgramCheck brief(int depth) {
        return new ProgramCheck(depth, Duration.ofSeconds(2), 32);
    }

    /** {@code progress} is given a line every two seconds. */
    public Finding check(Program program, Consumer<String> progress) throws InterruptedException {
        Function<Board, Reply> runs = board -> run(program, board.toString());
        AtomicReference<String> status = new AtomicReference<>("on its first board");
        Timer reports = Ticker.every(2000, () -> progress.accept(program.name() + ": " + status.get()));
        try {
            List<Attempt> attempts = tryBoards(runs, status::set);
            Attempt last = attempts.get(attempts.size() - 1);
            if (last.passed()) {
                return success(program, attempts.size());
            }
            status.set("it fails; looking for a simpler board that shows it");
            return failure(program, shrink(last, runs));
        } catch (CancellationException e) {
            throw new InterruptedException();
        } finally {
            reports.cancel();
            program.endStrays();
        }
    }

    /** Runs on all CPUs, but judges in the order of the boards, so it ends at the same fault on any number of them. */
    List<Attempt> tryBoards(Function<Board, Reply> program, Consumer<String> status) throws InterruptedException {
        Instant end = now().plus(time);
        TestBoards boards = new TestBoards(depth, SEED);
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        Queue<CompletableFuture<Attempt>> waiting = new ArrayDeque<>();
        List<Attempt> attempts = new ArrayList<>();
        try {
            int started = 0;
            do {
                // One board more than there are threads is ready, so that none of them waits for the next to be made.
                while (waiting.size() <= THREADS && mayStartAnother(started, end)) {
                    Board board = boards.next();
                    waiting.add(CompletableFuture.supplyAsync(() -> Attempt.of(board, depth, program), threads));
                    started++;
                }
                attempts.add(waiting.remove().join());
                status.accept(attempts.size() + " boards tried");
            } while (attempts.get(attempts.size() - 1).passed() && !waiting.isEmpty());
            return attempts;
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            threads.shutdownNow(); // the interrupt makes each run kill its process
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    /** The first board is tried even if there is no time for it. */
    private boolean mayStartAnother(int started, Instant end) {
        return started < mostBoards && (started == 0 || now().isBefore(end));
    }

    /** Keeps to the same kind of fault. A timeout is left as it is, since each try would take as long again. */
    Attempt shrink(Attempt failed, Function<Board, Reply> program) {
        Instant end = now().plus(time.dividedBy(2));
        Reply.Kind kind = failed.actual().kind();
        Map<Board, Attempt> attempts = new HashMap<>(Map.of(failed.board(), failed));
        Board smallest = KernelCheck.shrink(failed.board(), board -> {
            if (kind == Reply.Kind.TIMEOUT || board.largest() == 0 || now().isAfter(end)) {
                return false;
            }
            Attempt attempt = attempts.computeIfAbsent(board, simpler -> Attempt.of(simpler, depth, program));
            return !attempt.passed() && attempt.actual().kind() == kind;
        });
        return Objects.requireNonNull(attempts.get(smallest));
    }

    private Finding success(Program program, int boards) {
        String text = program.name() + ": no wrong answer on " + boards + (boards == 1 ? " board" : " boards")
                + " at depth " + depth + ", which is no proof that it is right\n";
        String warning = program.warning().isEmpty() ? "" : program.name() + ": " + program.warning() + "\n";
        return new Finding(true, text + warning);
    }

    private Finding failure(Program program, Attempt failed) {
        boolean ignoresInput = failed.actual().kind() != Reply.Kind.TIMEOUT
                && run(program, ANY_BOARD).equals(failed.actual())
                && run(program, "").equals(failed.actual());
        String hint = "# It does not seem to read standard input: another board, or none, makes no difference.\n";
        return new Finding(false, failed.counterexample(program.name()) + (ignoresInput ? hint : ""));
    }

    private Reply run(Program program, String input) {
        try {
            return program.run(input, Program.timeLimit(depth));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the reply is no longer needed");
        }
    }
}
