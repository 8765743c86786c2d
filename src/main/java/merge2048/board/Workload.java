package merge2048.board;

import java.util.Locale;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Kinds of random board. The same size and seed give the same boards on every machine and JDK. */
public enum Workload {
    /** Each cell is one of 0, 2, 4 … 1024 with equal chance. */
    UNIFORM,
    /** One cell in ten holds a tile, from 2 to 1024. */
    SPARSE,
    /** Full, with tiles 2, 4 and 8 only. */
    MERGING,
    /** Positions from random play of the real game, with new tiles appearing. */
    PLAYED;

    /** An endless stream of boards: take what you need with {@code limit}. */
    public Stream<Board> boards(int size, long seed) {
        Board.checkSize(size);
        Random random = new Random(seed); // the one generator whose algorithm the Java specification fixes
        Supplier<Board> next = switch (this) {
            case UNIFORM -> () -> fill(size, () -> random.nextInt(11));
            case SPARSE -> () -> fill(size, () -> random.nextInt(10) == 0 ? 1 + random.nextInt(10) : 0);
            case MERGING -> () -> fill(size, () -> 1 + random.nextInt(3));
            case PLAYED -> new RandomGame(size, random)::nextPosition;
        };
        return Stream.iterate(next.get(), before -> next.get());
    }

    /** The name in lower case, as commands take it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Board fill(int size, IntSupplier exponent) {
        byte[] cells = new byte[size * size];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) exponent.getAsInt();
        }
        return new Board(size, cells);
    }
}
