package merge2048.usercode;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.input.Printable;
import merge2048.kernel.Kernels;
import merge2048.search.Search;

/** A board, its right answer, and what a program made of it. */
record Attempt(Board board, int depth, long expected, Reply actual) {
    private static final int LARGEST_SIZE_REPLAYED = 8;

    static Attempt of(Board board, int depth, Function<Board, Reply> program) {
        return new Attempt(
                board, depth, Search.PRUNED.solve(Kernels.named("swar"), board, depth), program.apply(board));
    }

    boolean passed() {
        return actual.isAnswer(expected);
    }

    /** The board as a judge would give it, and then everything else in comments, so that all of it is valid input. */
    String counterexample(String program) {
        List<String> notes = new ArrayList<>();
        notes.add(program + " fails on the board above, at depth " + depth);
        notes.add("expected: " + expected);
        notes.add("actual:   " + (actual.kind() == Reply.Kind.ANSWER ? actual.answer() : "it " + actual.description()));
        actual.errors().forEach(line -> notes.add("    " + line));
        List<Direction> moves = Search.PRUNED.bestMoves(Kernels.named("swar"), board, depth);
        String way = moves.stream().map(Attempt::word).collect(Collectors.joining(", "));
        notes.add("moves:    " + (moves.isEmpty() ? "none, since the board already holds " + expected : way));
        Board after = board;
        List<Direction> replayed = board.size() <= LARGEST_SIZE_REPLAYED ? moves : List.of();
        for (Direction move : replayed) {
            after = Rules.move(after, move);
            notes.add("after " + word(move) + ":");
            after.toString().lines().skip(1).forEach(row -> notes.add("    " + row));
        }
        return notes.stream()
                .map(note -> "# " + Printable.of(note) + "\n")
                .collect(Collectors.joining("", board.toString(), ""));
    }

    private static String word(Direction move) {
        return move.name().toLowerCase(Locale.ROOT);
    }
}
