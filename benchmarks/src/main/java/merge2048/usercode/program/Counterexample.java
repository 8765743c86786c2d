package merge2048.usercode.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.input.Names;

/** A board on which a program does not print the right answer. */
record Counterexample(Board board, int depth, long expected, Outcome actual) {

    /** The board as a judge would give it, and then everything else in comments, so that all of it is valid input. */
    String text(String program) {
        List<String> notes = new ArrayList<>();
        notes.add(program + " fails on the board above, at depth " + depth);
        notes.add("expected: " + expected);
        notes.add(
                "actual:   " + (actual.kind() == Outcome.Kind.ANSWER ? actual.answer() : "it " + actual.description()));
        actual.errors().forEach(line -> notes.add("    " + line));
        List<Direction> moves = Answers.moves(board, depth);
        notes.add(
                moves.isEmpty()
                        ? "moves:    none, since the board already holds " + expected
                        : "moves:    "
                                + moves.stream().map(Counterexample::word).collect(Collectors.joining(", ")));
        Board after = board;
        for (Direction move : board.size() <= 2 * TestBoards.SMALL ? moves : List.<Direction>of()) {
            after = Rules.move(after, move);
            notes.add("after " + word(move) + ":");
            after.toString().lines().skip(1).forEach(row -> notes.add("    " + row));
        }
        return notes.stream()
                .map(note -> "# " + Names.printable(note) + "\n")
                .collect(Collectors.joining("", board.toString(), ""));
    }

    private static String word(Direction move) {
        return move.name().toLowerCase(Locale.ROOT);
    }
}
