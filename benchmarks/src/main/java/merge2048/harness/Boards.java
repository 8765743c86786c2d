package merge2048.harness;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import merge2048.board.Board;
import merge2048.board.Workload;

/** The boards of a job, as an endless series of batches. */
public sealed interface Boards extends Serializable {
    int size();

    /** How many boards a batch has. */
    int count();

    List<Board> batch(long number);

    /** Batch after batch from this one on, each in an order of its own, so that no kind of board comes first. */
    default Supplier<Board> shuffledFrom(long firstBatch) {
        AtomicLong number = new AtomicLong(firstBatch);
        List<Board> left = new ArrayList<>();
        return () -> {
            if (left.isEmpty()) {
                left.addAll(batch(number.get()));
                Collections.shuffle(left, new Random(scatter(number.getAndIncrement())));
            }
            return left.remove(left.size() - 1);
        };
    }

    /** Nearby seeds give {@link Random} nearby first numbers, so they are spread out. 0 stays 0. */
    private static long scatter(long number) {
        return number * 0x9E3779B97F4A7C15L;
    }

    /** A seeded workload, of which each batch is drawn anew. */
    record Drawn(Workload workload, int size, long seed, int count) implements Boards {
        /** A batch has too many boards for a branch predictor to learn. A deeper search makes more from each. */
        public static Drawn forDepth(Workload workload, int size, long seed, int depth) {
            int count = Math.max(32, Math.min(1 << 14, ((1 << 18) / (size * size)) >> depth));
            return new Drawn(workload, size, seed, count);
        }

        @Override
        public List<Board> batch(long number) {
            return workload.boards(size, seed + scatter(number)).limit(count).toList();
        }
    }

    /** Given boards, such as the user's, of which each batch has all. They are kept as exponents, board after board. */
    record Listed(int size, byte[] exponents) implements Boards {
        public static Listed of(List<Board> boards) {
            int size = boards.get(0).size();
            byte[] exponents = new byte[boards.size() * size * size];
            for (int cell = 0; cell < exponents.length; cell++) {
                exponents[cell] = (byte) boards.get(cell / (size * size)).exponent(cell / size % size, cell % size);
            }
            return new Listed(size, exponents);
        }

        @Override
        public int count() {
            return exponents.length / (size * size);
        }

        @Override
        public List<Board> batch(long number) {
            List<Board> boards = new ArrayList<>();
            long[][] tiles = new long[size][size];
            for (int cell = 0; cell < exponents.length; ) {
                for (long[] row : tiles) {
                    for (int column = 0; column < size; column++) {
                        row[column] = Board.faceValue(exponents[cell++]);
                    }
                }
                boards.add(Board.of(tiles));
            }
            return boards;
        }
    }
}
