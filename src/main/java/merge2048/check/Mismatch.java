package merge2048.check;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.MergeKernel;
import org.jspecify.annotations.Nullable;

/** A move, or another call, that a kernel got wrong. */
public final class Mismatch {
    /** Carries a mismatch out of a trial. It never leaves this package. */
    static final class Found extends RuntimeException {
        private static final long serialVersionUID = 1;

        final transient Mismatch mismatch;

        private Found(Mismatch mismatch) {
            super(null, null, false, false);
            this.mismatch = mismatch;
        }
    }

    private final String heading;
    private final String note;
    private final boolean isMove;
    private final Board input;
    private final Direction direction;
    private final long[][] expected;
    private final long @Nullable [][] actual;

    /** A wrong call of a method that serves a game. */
    Mismatch(String heading, Board input, Direction direction, long[][] expected, long @Nullable [][] actual) {
        this(heading, false, input, direction, expected, actual);
    }

    private Mismatch(
            String heading,
            boolean isMove,
            Board input,
            Direction direction,
            long[][] expected,
            long @Nullable [][] actual) {
        this.heading = heading.replaceAll("\\R", " ");
        this.note = "";
        this.isMove = isMove;
        this.input = input;
        this.direction = direction;
        this.expected = expected;
        this.actual = actual;
    }

    private Mismatch(Mismatch plain, String note) {
        heading = plain.heading;
        this.note = plain.note + note;
        isMove = plain.isMove;
        input = plain.input;
        direction = plain.direction;
        expected = plain.expected;
        actual = plain.actual;
    }

    static Mismatch ofMove(
            MergeKernel kernel, String fault, Board input, Direction direction, long @Nullable [][] actual) {
        String heading = kernel.name() + ", moving " + word(direction) + ": " + fault;
        return new Mismatch(
                heading,
                true,
                input,
                direction,
                Rules.move(Position.of(input), direction).grid(),
                actual);
    }

    /** What a trial finds, if anything. */
    static Optional<Mismatch> in(Runnable trial) {
        try {
            trial.run();
            return Optional.empty();
        } catch (Found found) {
            return Optional.of(found.mismatch);
        }
    }

    static String word(Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    /** The board before the call. */
    public Board input() {
        return input;
    }

    /** The move; for a call that is no move, the latest one. */
    public Direction direction() {
        return direction;
    }

    /** False for a call of a method that serves a game. */
    boolean isMove() {
        return isMove;
    }

    /** Whether the kernel's board is what this function makes of the input. */
    boolean gave(UnaryOperator<Board> move) {
        return Arrays.deepEquals(actual, Grids.of(move.apply(input)));
    }

    /** False if the kernel threw, or if the fault is not in a board. */
    boolean hasActualBoard() {
        return actual != null;
    }

    /** Whether the kernel's tiles add up to more than they should. Sliding and merging keep that sum. */
    boolean hasExtraTiles() {
        return actual != null && sum(actual) > sum(expected);
    }

    private static long sum(long[][] grid) {
        return Arrays.stream(grid).flatMapToLong(Arrays::stream).sum();
    }

    /** Adds lines of comment under the heading. */
    Mismatch withHint(String lines) {
        return noting("\n# " + lines.replace("\n", "\n# "));
    }

    /** Appends to the heading. */
    Mismatch noting(String more) {
        return new Mismatch(this, more);
    }

    Found found() {
        return new Found(this);
    }

    /**
     * What went wrong, then the input, expected and actual boards side by side. All but the input stands behind a
     * {@code #}, so the whole text reads back as the input board.
     */
    @Override
    public String toString() {
        long[][] before = Grids.of(input);
        int digits = Math.max(digits(expected), actual == null ? 1 : digits(actual));
        int width = Math.max((digits + 1) * input.size(), "expected ".length());
        String format = "%-" + width + "s  # %-" + width + "s  %s";
        StringBuilder text = new StringBuilder("# " + heading + note + "\n");
        text.append(String.format(format, input.size(), "expected", actual == null ? "" : "actual")
                .stripTrailing());
        for (int row = 0; row < input.size(); row++) {
            String got = actual == null ? "" : row(actual[row], digits);
            text.append('\n')
                    .append(String.format(format, row(before[row], digits), row(expected[row], digits), got)
                            .stripTrailing());
        }
        return text.append('\n').toString();
    }

    private static int digits(long[][] grid) {
        return Arrays.stream(grid)
                .flatMapToLong(Arrays::stream)
                .mapToInt(tile -> Long.toString(tile).length())
                .max()
                .orElseThrow();
    }

    private static String row(long[] tiles, int digits) {
        StringBuilder row = new StringBuilder();
        for (long tile : tiles) {
            row.append(String.format("%" + digits + "s ", tile));
        }
        return row.toString();
    }
}
