package merge2048.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.harness.Boards;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.results.Job;
import merge2048.search.Search;
import merge2048.search.Solver;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * Says how many of the user's boards a round takes. That is as many as of a workload, unless a few boards cost far more
 * than the rest: then a sample must be large enough to hold a fair number of those.
 *
 * <p>Only a pruned search differs that much from board to board. Its costs are found by searching random boards of the file.
 * They are counted in moves, not timed, so a file always gets the same size.
 */
final class SampleSize {
    /** A sample holds so many of the boards on which the time is spent. */
    private static final int COSTLY_BOARDS = 16;

    /** The searches end once they have moved so many cells, which takes about a second. */
    private static final long MOST_CELLS_MOVED = 500_000_000;

    /** What a move costs beside its cells, in cells. */
    private static final int CELLS_PER_CALL = 16;

    private SampleSize() {}

    static int of(List<Board> boards, Job job) {
        int depth = job.number("depth", 0);
        int sample = Boards.usualCount(boards.get(0).size(), depth);
        if (Contest.isPruned(job) && boards.size() > 2 * sample) {
            int forCostlyBoards = (int) Math.ceil(COSTLY_BOARDS * boardsPerCostlyOne(boards, depth));
            sample = Collections.max(List.of(sample, forCostlyBoards, Contest.BOARDS_OF_A_PRUNED_PASS));
        }
        boolean savesEnoughForItsNoise = boards.size() > 2 * sample;
        return savesEnoughForItsNoise ? sample : boards.size();
    }

    /** The mean square of the costs, over the square of their mean: 1 if all cost alike, 100 if one in 100 costs it all. */
    private static double boardsPerCostlyOne(List<Board> boards, int depth) {
        List<Board> shuffled = new ArrayList<>(boards);
        Collections.shuffle(shuffled, new Random(1));
        int size = boards.get(0).size();
        MoveCounter counter = new MoveCounter();
        Solver solver = Search.PRUNED.solver(counter, size, depth);
        SummaryStatistics costs = new SummaryStatistics();
        for (Board board : shuffled) {
            counter.moves = 1; // for loading the board
            solver.solve(board);
            costs.addValue((double) counter.moves * (size * size + CELLS_PER_CALL));
            if (costs.getSum() > MOST_CELLS_MOVED) {
                break;
            }
        }
        return Math.pow(costs.getQuadraticMean() / costs.getMean(), 2);
    }

    /** The fastest kernel for one board at a time in any JVM, with a count of its moves. */
    private static final class MoveCounter implements MergeKernel {
        long moves;

        @Override
        public Workspace open(int size, int slots) {
            Workspace real = Kernels.named("onepass").open(size, slots);
            return new Workspace() {
                @Override
                public void load(int slot, List<Board> boards) {
                    real.load(slot, boards);
                }

                @Override
                public void move(int from, int to, Direction direction) {
                    moves++;
                    real.move(from, to, direction);
                }

                @Override
                public long tile(int slot, int lane, int row, int column) {
                    return real.tile(slot, lane, row, column);
                }

                @Override
                public long largest(int slot) {
                    return real.largest(slot);
                }
            };
        }
    }
}
