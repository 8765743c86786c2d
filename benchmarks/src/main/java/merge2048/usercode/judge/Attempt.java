package merge2048.usercode.judge;

import java.time.Duration;
import java.util.function.Function;
import merge2048.board.Board;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.usercode.programs.Reply;

/** A board, its right answer, what a program made of it, and how long the program took. */
record Attempt(Board board, int depth, long expected, Reply actual, Duration time) {
    static Attempt of(Board board, int depth, Function<Board, Reply> program) {
        long start = System.nanoTime();
        Reply actual = program.apply(board);
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return new Attempt(board, depth, answer(board, depth), actual, time);
    }

    /** The right answer. */
    static long answer(Board board, int depth) {
        return Search.PRUNED.solve(Kernels.named("swar"), board, depth);
    }

    boolean passed() {
        return actual.isAnswer(expected);
    }

    boolean isTooHigh() {
        return actual.answer() > expected;
    }

    /** Whether a program with this mistake would have given the same answer. */
    boolean fits(Mistake mistake) {
        return actual.isAnswer(mistake.answer(board, depth));
    }
}
