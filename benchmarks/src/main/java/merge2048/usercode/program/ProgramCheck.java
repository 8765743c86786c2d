package merge2048.usercode.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import merge2048.board.Board;

/**
 * Checks programs with a given effort: each gets boards until one goes wrong, or the time or the boards run out.
 *
 * @param depth the most moves, as the problem states it
 */
public record ProgramCheck(int depth, Duration time, int mostBoards) {
    /**
     * The result of a check.
     *
     * @param text whole lines: a counterexample, or else how many boards were tried
     */
    public record Finding(boolean passed, String text) {}

    /** Enough to keep a plainly wrong program out of a ranking. */
    public static ProgramCheck brief(int depth) {
        return new ProgramCheck(depth, Duration.ofSeconds(2), 32);
    }

    public static ProgramCheck usual(int depth) {
        return new ProgramCheck(depth, Duration.ofSeconds(15), 2000);
    }

    /** {@code progress} is given a line every two seconds. */
    public Finding check(Program program, Consumer<String> progress) throws InterruptedException {
        FaultSearch search = new FaultSearch(
                board -> run(program, board), depth, line -> progress.accept(program.name() + ": " + line));
        try {
            Optional<Counterexample> found = search.find(time, mostBoards);
            String passed = program.name() + ": no wrong answer on " + search.tried()
                    + (search.tried() == 1 ? " board" : " boards") + " at depth " + depth
                    + ", which is no proof that it is right\n";
            return new Finding(
                    found.isEmpty(),
                    found.map(wrong -> wrong.text(program.name())).orElse(passed));
        } catch (CancellationException e) {
            throw new InterruptedException();
        } finally {
            program.endStrays();
        }
    }

    private Outcome run(Program program, Board board) {
        try {
            return program.run(board, Program.timeLimit(depth));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the outcome is no longer needed");
        }
    }
}
