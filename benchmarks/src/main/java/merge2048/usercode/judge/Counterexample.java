package merge2048.usercode.judge;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.input.Printable;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Reply;

/** Writes up a failed attempt. The board comes first and all else is in comments, so the whole text is a valid board file. */
final class Counterexample {
    private static final int LARGEST_SIZE_SHOWN = 8;
    private static final int WARNINGS_SHOWN = 5;

    private final Attempt failed;
    private final List<String> notes = new ArrayList<>();

    private Counterexample(Attempt failed) {
        this.failed = failed;
    }

    /** For a program that has done the same on every board, and without one. */
    static String ofIgnoredInput(Program program, Attempt failed) {
        String hint = "Another board, or none, makes no difference. It does not seem to read standard input,"
                + " or it fails whatever it reads.";
        return withRightWay(program, failed, List.of(hint));
    }

    static String withUsualCauses(Program program, Attempt failed) {
        return withRightWay(program, failed, usualCauses(failed));
    }

    private static String withRightWay(Program program, Attempt failed, List<String> hints) {
        Counterexample text = new Counterexample(failed);
        text.showAnswers(program);
        text.showMoves(text.rightWay(failed.depth()));
        text.notes.addAll(hints);
        return text.toString();
    }

    static String withDiagnosis(Program program, Attempt failed, Diagnosis diagnosis) {
        Counterexample text = new Counterexample(failed);
        text.showAnswers(program);
        text.notes.addAll(explanation(failed, diagnosis.mistake()));
        text.notes.add("evidence: this mistake gives the program's answer on all " + diagnosis.boards()
                + " boards compared, including " + diagnosis.wrongAnswers() + " wrong answers");
        if (diagnosis.mistake() instanceof Mistake.InMoveCount count) {
            text.notes.add(
                    "So it is right for depth %1$s. If you meant that, give --depth %1$s, or in a timed run -p depth=%1$s."
                            .formatted(count.moves()));
        }
        return text.toString();
    }

    /** Names the mistake, and shows the moves up to the first one that departs from the rules. */
    static List<String> explanation(Attempt failed, Mistake mistake) {
        Counterexample text = new Counterexample(failed);
        text.notes.add("mistake:  " + mistake.description(failed.depth()));
        if (mistake instanceof Mistake.InMove inMove) {
            text.showFirstWrongMove(inMove);
        } else if (mistake instanceof Mistake.InMoveCount count) {
            text.showMoveCount(count.moves());
        }
        return text.notes;
    }

    /** What a wrong answer usually means. There is no such hint for a crash or a hang. */
    private static List<String> usualCauses(Attempt failed) {
        if (failed.actual().kind() != Reply.Kind.ANSWER) {
            return List.of();
        }
        if (failed.isBelowTheStart()) {
            return List.of(
                    "No move makes the largest tile smaller. So the program loses or overlooks a tile,",
                    "or it looks at a board only after the last move, and skips moves that change nothing.");
        }
        if (failed.isAboveTheSum()) {
            return List.of(
                    "The answer is above the sum of all tiles, so no merging can make it.",
                    "The program copies or adds a tile, or reads memory that it has not set.");
        }
        return failed.isTooHigh()
                ? List.of(
                        "An answer that is too high usually means a merge that the rules forbid, a move too many,",
                        "or a board that is not restored before the next direction is tried.")
                : List.of(
                        "An answer that is too low usually means a merge that is missed, a sequence of moves that is",
                        "never tried, or a board that is not restored before the next direction is tried.");
    }

    private void showAnswers(Program program) {
        Reply actual = failed.actual();
        notes.add(program.name() + " fails on the board above, at depth " + failed.depth());
        notes.add("expected: " + failed.expected());
        String below = failed.isBelowTheStart() ? ", which is below a tile that the board starts with" : "";
        notes.add("actual:   "
                + (actual.kind() == Reply.Kind.ANSWER ? actual.answer() + below : "it " + actual.description()));
        actual.errors().forEach(line -> notes.add("    " + line));
        program.compilerWarnings().stream().limit(WARNINGS_SHOWN).forEach(warning -> notes.add("compiler: " + warning));
    }

    private void showMoveCount(int moves) {
        List<Direction> way = rightWay(Math.max(moves, failed.depth()));
        showMoves(way);
        int first =
                Math.min(moves, failed.depth()); // the index of the first move that only one of the two depths allows
        String fault = failed.isTooHigh() ? "is one too many" : "is never made, or its board is never looked at";
        notes.add("move " + (first + 1) + ", " + word(way.get(first)) + ", " + fault);
    }

    /** Too high an answer needs a wrong move on its own way. Too low an answer needs one on the way to the right answer. */
    private void showFirstWrongMove(Mistake.InMove mistake) {
        List<Direction> way = failed.isTooHigh()
                ? mistake.best(failed.board(), failed.depth()).moves()
                : rightWay(failed.depth());
        String goal = failed.isTooHigh()
                ? failed.actual().answer() + " with this mistake"
                : failed.expected() + " by the rules";
        notes.add("moves:    " + words(way) + " (to " + goal + ")");
        Board board = failed.board();
        for (int i = 0; i < way.size(); i++) {
            Direction move = way.get(i);
            Board right = Rules.move(board, move);
            Board wrong = mistake.move(board, move);
            if (!wrong.equals(right)) {
                notes.add("move " + (i + 1) + ", " + word(move) + ", is the first to go wrong. It should give:");
                showRows(right);
                notes.add("but with this mistake it gives:");
                showRows(wrong);
                return;
            }
            showMove(move, right);
            board = right;
        }
    }

    private List<Direction> rightWay(int moves) {
        return Search.PRUNED.bestMoves(Kernels.named("swar"), failed.board(), moves);
    }

    private void showMoves(List<Direction> way) {
        notes.add("moves:    "
                + (way.isEmpty() ? "none, since the board already holds " + failed.expected() : words(way)));
        Board board = failed.board();
        for (Direction move : way) {
            board = Rules.move(board, move);
            showMove(move, board);
        }
    }

    private void showMove(Direction move, Board after) {
        if (after.size() <= LARGEST_SIZE_SHOWN) {
            notes.add("after " + word(move) + ":");
            showRows(after);
        }
    }

    private void showRows(Board board) {
        board.toString().lines().skip(1).forEach(row -> notes.add("    " + row));
    }

    private static String words(List<Direction> way) {
        return way.stream().map(Counterexample::word).collect(joining(", "));
    }

    static String word(Direction move) {
        return move.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return failed.board()
                + notes.stream().map(note -> "# " + Printable.of(note) + "\n").collect(joining());
    }
}
