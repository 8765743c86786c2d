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
    List<Board> toCheckLimitsOn();

    /** The boards that every fork of a round is measured on, one after another. */
    Supplier<Board> toMeasure(int round);

    /** The boards of the warm-up. They come from batches that the measurement does not reach, so that nothing learns its boards. */
    default Supplier<Board> toWarmUpOn(int round) {
        long first = firstBatchOf(round) + Integer.MAX_VALUE;
        return shuffled(index -> batch(first + index), round);
    }

    /** Each round has 2^32 batch numbers of its own: the first half to measure on, and the second to warm up on. */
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

    /** Enough boards that a branch predictor cannot learn them. A deeper search makes more boards from each, and so needs fewer. */
    static int usualCount(int size, int depth) {
        int cellsTooManyToLearn = 1 << 18;
        int fewest = 32;
        int most = 16_384;
        int withoutSearch = cellsTooManyToLearn / (size * size);
        return Math.max(fewest, Math.min(withoutSearch >> depth, most));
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
        public List<Board> toCheckLimitsOn() {
            return batch(0);
        }

        @Override
        public Supplier<Board> toMeasure(int round) {
            return shuffled(index -> batch(firstBatchOf(round) + index), round);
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
            if (count >= total()) {
                return toCheckLimitsOn();
            }
            long seed = scatter(number + 1); // scatter(number) is the seed of the shuffle
            IntStream drawn = new Random(seed).ints(0, total());
            return drawn.distinct().limit(count).mapToObj(this::board).toList();
        }

        @Override
        public List<Board> toCheckLimitsOn() {
            return IntStream.range(0, total()).mapToObj(this::board).toList();
        }

        /** One sample, over and over. A fast kernel then meets the very boards that a slow one does, costly ones too. */
        @Override
        public Supplier<Board> toMeasure(int round) {
            List<Board> sample = batch(firstBatchOf(round));
            return shuffled(index -> sample, round);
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
