package merge2048.usercode.program;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import merge2048.board.Board;
import merge2048.check.KernelCheck;

/** One search for a counterexample: it tries boards on all CPUs, and shrinks the first that goes wrong. */
final class FaultSearch {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int SMALL_BOARDS_AFTER_A_LARGE_FAULT = 60;

    private record Attempt(Board board, CompletableFuture<Outcome> outcome) {
        Outcome await() {
            try {
                return outcome.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }

    private final Function<Board, Outcome> program;
    private final int depth;
    private final Consumer<String> progress;
    private final Answers answers = new Answers();
    private Instant nextReport = Instant.now().plusSeconds(1);
    private int tried;

    /** Several threads call {@code program} at once. */
    FaultSearch(Function<Board, Outcome> program, int depth, Consumer<String> progress) {
        this.program = program;
        this.depth = depth;
        this.progress = progress;
    }

    /** How many boards have been tried, apart from shrinking. */
    int tried() {
        return tried;
    }

    /** Once it has found a fault, it takes a part of the time again to make the board simpler. */
    Optional<Counterexample> find(Duration time, int mostBoards) throws InterruptedException {
        TestBoards boards = new TestBoards(depth);
        Optional<Counterexample> found = firstWrong(boards::next, time, mostBoards);
        if (found.isPresent() && found.get().board().size() > TestBoards.SMALL) {
            // Shrinking can get stuck on a large board, although a small one shows the same fault.
            Optional<Counterexample> small =
                    firstWrong(boards::nextSmall, time.dividedBy(8), SMALL_BOARDS_AFTER_A_LARGE_FAULT);
            found = small.isPresent() ? small : found;
        }
        return found.map(wrong -> shrink(wrong, time.dividedBy(4)));
    }

    /** Outcomes are judged in the order of the boards, so the same fault is found on any number of CPUs. */
    private Optional<Counterexample> firstWrong(Supplier<Board> boards, Duration time, int mostBoards)
            throws InterruptedException {
        Instant end = Instant.now().plus(time);
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        Queue<Attempt> waiting = new ArrayDeque<>();
        try {
            int started = 0;
            do {
                // One board more than there are threads is ready, so that none of them waits for screening.
                while (waiting.size() <= THREADS && started < mostBoards && (started == 0 || isBefore(end))) {
                    Board board = boards.get();
                    waiting.add(new Attempt(board, CompletableFuture.supplyAsync(() -> program.apply(board), threads)));
                    started++;
                }
                Attempt oldest = waiting.remove();
                Optional<Counterexample> wrong = judge(oldest.board, oldest.await());
                tried++;
                if (wrong.isPresent()) {
                    return wrong;
                }
                report(tried + " boards tried");
            } while (!waiting.isEmpty());
            return Optional.empty();
        } finally {
            threads.shutdownNow(); // the interrupt makes each run kill its process
            threads.awaitTermination(1, TimeUnit.MINUTES);
        }
    }

    /** Keeps to the same kind of fault. A timeout is left as it is, since each try would take as long again. */
    private Counterexample shrink(Counterexample found, Duration time) {
        Instant end = Instant.now().plus(time);
        Outcome.Kind kind = found.actual().kind();
        Map<Board, Optional<Counterexample>> results = new HashMap<>(Map.of(found.board(), Optional.of(found)));
        Board smallest = KernelCheck.shrink(found.board(), board -> {
            if (kind == Outcome.Kind.TIMEOUT || board.largest() == 0 || !isBefore(end)) {
                return false;
            }
            report("it fails; looking for a simpler board that shows it");
            return results.computeIfAbsent(board, simpler -> judge(simpler, program.apply(simpler)))
                    .filter(wrong -> wrong.actual().kind() == kind)
                    .isPresent();
        });
        return Objects.requireNonNull(results.get(smallest)).orElseThrow();
    }

    private Optional<Counterexample> judge(Board board, Outcome outcome) {
        long expected = answers.of(board, depth);
        return outcome.isAnswer(expected)
                ? Optional.empty()
                : Optional.of(new Counterexample(board, depth, expected, outcome));
    }

    private void report(String line) {
        if (!isBefore(nextReport)) {
            nextReport = Instant.now().plusSeconds(2);
            progress.accept(line);
        }
    }

    private static boolean isBefore(Instant end) {
        return Instant.now().isBefore(end);
    }
}
