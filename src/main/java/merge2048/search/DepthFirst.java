package merge2048.search;

import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** The full tree by backtracking. Slot n holds the batch at level n, so nothing has to be undone. */
final class DepthFirst extends Solver {
    private final Fan fan;
    private final Workspace boards;

    DepthFirst(MergeKernel kernel, int size, int depth, int threads) {
        super(kernel, size, depth);
        fan = Fan.full(kernel.width(), depth, threads);
        boards = open(depth + 1);
    }

    @Override
    void search(Board board, Progress progress) {
        boards.load(0, asBatch(board));
        for (int batch = 0; batch < fan.batches; batch++) {
            if (progress.claim(batch)) {
                progress.found(below(fan.spread(boards, 0, batch), 0));
            }
        }
    }

    private long below(int level, int last) {
        if (level == depth) {
            return boards.largest(level); // tiles only grow, so the leaves hold the answer
        }
        long best = 0;
        for (int turn = 0; turn < 4; turn++) {
            int direction = last ^ turn; // the last move's axis first: a kernel that turns its boards turns them once
            boards.move(level, level + 1, Fan.DIRECTIONS[direction]);
            best = Math.max(best, below(level + 1, direction));
        }
        return best;
    }
}
