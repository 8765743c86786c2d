package merge2048.harness;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Workload;

/** The boards of a job, as an endless series of batches. */
public sealed interface Boards extends Serializable {
    int size();

    /** How many boards a batch has. */
    int count();

    List<Board> batch(long number);

    /** The boards that a kernel's limits must allow, if it is to take the job. */
    List<Board> forLimits();

    /** The boards that every fork of a round is measured on, one after another. */
    Supplier<Board> toMeasure(int round);

    /** Other boards than those, where there are enough. */
    default Supplier<Board> toWarmUpOn(int round) {
        return shuffled(batch -> batch(firstBatchOf(round) + Integer.MAX_VALUE + batch), round);
    }

    /** Leaves each round more batches than it can use. */
    private static long firstBatchOf(int round) {
        return (long) round << Integer.SIZE;
    }

    /** Batch after batch, each in an order of its own, so that no kind of board comes first. */
    private static Supplier<Board> shuffled(IntFunction<List<Board>> batches, int round) {
        Random random = new Random(scatter(round));
        AtomicInteger next = new AtomicInteger();
        List<Board> left = new ArrayList<>();
        return () -> {
            if (left.isEmpty()) {
                left.addAll(batches.apply(next.getAndIncrement()));
                Collections.shuffle(left, random);
            }
            return left.remove(left.size() - 1);
        };
    }

    /** Nearby seeds give {@link Random} nearby first numbers, so they are spread out. 0 stays 0. */
    private static long scatter(long number) {
        return number * 0x9E3779B97F4A7C15L;
    }

    /** Too many boards for a branch predictor to learn. A deeper search makes more from each, and so needs fewer. */
    static int usualCount(int size, int depth) {
        int withoutSearch = (1 << 18) / (size * size);
        return Math.max(32, Math.min(withoutSearch >> depth, 1 << 14));
    }

    /** A seeded workload, of which each batch is drawn anew. */
    record Drawn(Workload workload, int size, long seed, int count) implements Boards {
        public static Drawn forDepth(Workload workload, int size, long seed, int depth) {
            return new Drawn(workload, size, seed, usualCount(size, depth));
        }

        @Override
        public List<Board> batch(long number) {
            return workload.boards(size, seed + scatter(number)).limit(count).toList();
        }

        @Override
        public List<Board> forLimits() {
            return batch(0);
        }

        @Override
        public Supplier<Board> toMeasure(int round) {
            return shuffled(batch -> batch(firstBatchOf(round) + batch), round);
        }
    }

    /**
     * Given boards, such as the user's. A batch is a random sample of them, or all of them if they are few.
     *
     * @param exponents the cells of all the boards, one board after another
     */
    record Given(int size, byte[] exponents, int count) implements Boards {
        public static Given of(List<Board> boards) {
            int size = boards.get(0).size();
            byte[] exponents = new byte[boards.size() * size * size];
            int cell = 0;
            for (Board board : boards) {
                for (int row = 0; row < size; row++) {
                    for (int column = 0; column < size; column++) {
                        exponents[cell++] = (byte) board.exponent(row, column);
                    }
                }
            }
            return new Given(size, exponents, boards.size());
        }

        public Given inSamplesOf(int sampleSize) {
            return new Given(size, exponents, sampleSize);
        }

        /** How many boards there are in all. */
        public int total() {
            return exponents.length / (size * size);
        }

        @Override
        public List<Board> batch(long number) {
            if (count == total()) {
                return forLimits();
            }
            IntStream drawn = new Random(scatter(number + 1)).ints(0, total());
            return drawn.distinct().limit(count).mapToObj(this::board).toList();
        }

        @Override
        public List<Board> forLimits() {
            return IntStream.range(0, total()).mapToObj(this::board).toList();
        }

        /** One sample, over and over. A fast kernel then meets the very boards that a slow one does, costly ones too. */
        @Override
        public Supplier<Board> toMeasure(int round) {
            List<Board> sample = batch(firstBatchOf(round));
            return shuffled(batch -> sample, round);
        }

        private Board board(int index) {
            long[][] tiles = new long[size][size];
            int cell = index * size * size;
            for (long[] row : tiles) {
                for (int column = 0; column < size; column++) {
                    row[column] = Board.faceValue(exponents[cell++]);
                }
            }
            return Board.of(tiles);
        }
    }
}
