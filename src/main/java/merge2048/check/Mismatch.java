package merge2048.check;

import java.util.Arrays;
import java.util.Locale;
import merge2048.board.Board;
import merge2048.board.Direction;
import org.jspecify.annotations.Nullable;

/** A move that a kernel got wrong. */
public final class Mismatch {
    private final String kernel;
    private final String fault;
    private final Board input;
    private final Direction direction;
    private final long @Nullable [][] actual;

    Mismatch(String kernel, String fault, Board input, Direction direction, long @Nullable [][] actual) {
        this.kernel = kernel;
        this.fault = fault.replaceAll("\\R", " ");
        this.input = input;
        this.direction = direction;
        this.actual = actual;
    }

    /** The board before the move. */
    public Board input() {
        return input;
    }

    /** The move. */
    public Direction direction() {
        return direction;
    }

    Mismatch noting(String note) {
        return new Mismatch(kernel, fault + ", " + note, input, direction, actual);
    }

    /**
     * What went wrong, then the input, expected and actual boards side by side. All but the input stands behind a
     * {@code #}, so the whole text reads back as the input board.
     */
    @Override
    public String toString() {
        long[][] before = Grids.of(input);
        long[][] expected = Grids.of(Rules.move(input, direction));
        int digits = Math.max(digits(expected), actual == null ? 1 : digits(actual));
        int width = Math.max((digits + 1) * input.size(), "expected ".length());
        String format = "%-" + width + "s  # %-" + width + "s  %s";
        StringBuilder text = new StringBuilder(
                "# " + kernel + ", moving " + direction.name().toLowerCase(Locale.ROOT) + ": " + fault + "\n");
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
