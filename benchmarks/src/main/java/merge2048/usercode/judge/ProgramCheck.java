package merge2048.usercode.judge;

import static java.time.Instant.now;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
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
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.process.Ticker;
import merge2048.usercode.programs.Execution;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Reply;

/**
 * Checks a program against the rules. It gets boards until one goes wrong, or until {@code time} or {@code mostBoards} is used
 * up. After a wrong answer, finding a simpler board may take half of {@code time} more, and naming the mistake {@code time} more.
 *
 * @param depth the most moves that the program is to search
 */
public record ProgramCheck(int depth, Duration time, int mostBoards) {
    private static final int THREADS = Runtime.getRuntime().availableProcessors();
    private static final int SEED = 2048;
    /** What the online judge allows for one board of the task, Baekjoon 12100. */
    private static final Duration TASK_LIMIT = Duration.ofSeconds(1);

    private static final int MOST_BOARDS_TIMED_ALONE = 3;
    private static final String ANY_BOARD = "3\n8 0 8\n0 16 0\n32 0 0\n";

    /** The result of a check. Its text is whole lines: a counterexample, or else the boards tried and the slowest time. */
    public record Finding(boolean passed, String text) {}

    /** Enough to keep a plainly wrong program out of a ranking. */
    public static ProgramCheck brief(int depth) {
        return new ProgramCheck(depth, Duration.ofSeconds(2), 32);
    }

    /** {@code progress} is given a line every two seconds. */
    public Finding check(Program program, Consumer<String> progress) throws InterruptedException {
        Function<Board, Attempt> runOnBoard = board -> {
            Execution.Outcome outcome = run(program, board.toString());
            return Attempt.of(board, depth, outcome.reply(), outcome.time());
        };
        AtomicReference<String> status = new AtomicReference<>("on its first board");
        Timer reports = Ticker.every(2000, () -> progress.accept(program.name() + ": " + status.get()));
        try {
            List<Attempt> attempts = tryBoards(runOnBoard, status::set);
            Attempt last = attempts.get(attempts.size() - 1);
            if (last.passed()) {
                status.set("timing its slowest boards");
                last = slowestAlone(attempts, runOnBoard);
            }
            if (last.passed()) {
                return new Finding(true, success(program, attempts.size(), last));
            }
            status.set("it fails; looking for a simpler board, and for the mistake");
            return new Finding(false, failure(program, last, attempts, runOnBoard));
        } catch (CancellationException e) {
            throw new InterruptedException();
        } finally {
            reports.cancel();
            program.endStrays();
        }
    }

    /** Runs on all CPUs, but judges in the order of the boards, so it ends at the same fault on any number of them. */
    List<Attempt> tryBoards(Function<Board, Attempt> runOnBoard, Consumer<String> status) throws InterruptedException {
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
                    waiting.add(CompletableFuture.supplyAsync(() -> runOnBoard.apply(board), threads));
                    started++;
                }
                attempts.add(waiting.remove().join());
                status.accept(boards(attempts.size()) + " tried");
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

    /**
     * Boards that run side by side slow each other down, so this runs the slowest ones again, one at a time.
     *
     * @return the slowest of these runs, or the first that fails or is past the task's limit
     */
    static Attempt slowestAlone(List<Attempt> attempts, Function<Board, Attempt> runOnBoard) {
        List<Attempt> slowest = attempts.stream()
                .sorted(comparing(Attempt::time).reversed())
                .limit(MOST_BOARDS_TIMED_ALONE)
                .toList();
        List<Attempt> alone = new ArrayList<>();
        for (Attempt earlier : slowest) {
            Attempt again = runOnBoard.apply(earlier.board());
            if (!again.passed() || isPastTheLimit(again)) {
                return again;
            }
            alone.add(again);
        }
        return Collections.max(alone, comparing(Attempt::time));
    }

    private static boolean isPastTheLimit(Attempt attempt) {
        return attempt.time().compareTo(TASK_LIMIT) > 0;
    }

    /**
     * Finds a simpler board that fails in the same way. A timeout is left as it is, since each try would take as long again.
     *
     * @param tried gets the attempt on each board that this tries
     */
    Attempt shrink(Attempt failed, Function<Board, Attempt> runOnBoard, Map<Board, Attempt> tried) {
        Instant end = now().plus(time.dividedBy(2));
        Reply.Kind kind = failed.actual().kind();
        tried.put(failed.board(), failed);
        Board smallest = KernelCheck.shrink(failed.board(), board -> {
            if (kind == Reply.Kind.TIMEOUT || board.largest() == 0 || now().isAfter(end)) {
                return false;
            }
            Attempt attempt = tried.computeIfAbsent(board, runOnBoard);
            return !attempt.passed() && attempt.actual().kind() == kind;
        });
        return Objects.requireNonNull(tried.get(smallest));
    }

    String success(Program program, int boards, Attempt slowest) {
        List<String> lines = new ArrayList<>();
        lines.add(
                "no wrong answer on " + boards(boards) + " at depth " + depth + ", which is no proof that it is right");
        String limit = "the task's limit of " + TASK_LIMIT.toSeconds() + " s";
        String verdict = isPastTheLimit(slowest)
                ? "past " + limit + "; a judge may allow more for Java or Python"
                : "within " + limit;
        double seconds = slowest.time().toNanos() / 1e9;
        int size = slowest.board().size();
        lines.add(String.format(Locale.ROOT, "its slowest board, of size %d, took %.3f s, %s", size, seconds, verdict));
        if (!program.warning().isEmpty()) {
            lines.add(program.warning());
        }
        return lines.stream().map(line -> program.name() + ": " + line + "\n").collect(joining());
    }

    private static String boards(int count) {
        return count + (count == 1 ? " board" : " boards");
    }

    private String failure(
            Program program, Attempt first, List<Attempt> attempts, Function<Board, Attempt> runOnBoard) {
        Map<Board, Attempt> tried = new LinkedHashMap<>();
        attempts.forEach(attempt -> tried.put(attempt.board(), attempt));
        Attempt failed = shrink(first, runOnBoard, tried);
        // Other boards come first, since a program that hangs takes long over each further run.
        Stream<Reply> replies = Stream.concat(
                tried.values().stream().map(Attempt::actual),
                Stream.of(ANY_BOARD, "").map(input -> run(program, input).reply()));
        if (replies.allMatch(failed.actual()::equals)) {
            return Counterexample.ofIgnoredInput(program, failed);
        }
        return Diagnosis.find(failed, tried.values(), runOnBoard, now().plus(time))
                .map(diagnosis -> Counterexample.withDiagnosis(program, failed, diagnosis))
                .orElseGet(() -> Counterexample.withUsualCauses(program, failed));
    }

    private Execution.Outcome run(Program program, String input) {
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
