package merge2048.search;

import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** The full tree, level by level. The slots are the queue: node n has the children 4n + 1 to 4n + 4. */
final class BreadthFirst extends Solver {
    private final Fan fan;
    private final int parents;
    private final Workspace boards;

    BreadthFirst(MergeKernel kernel, int size, int depth, int threads) {
        super(kernel, size, depth);
        fan = Fan.full(kernel.width(), depth, threads);
        parents = ((1 << (2 * (depth - fan.levels))) - 1) / 3;
        int slots = fan.levels + 4 * parents + 1;
        long bytes = slots * kernel.slotBytes(size) * Math.min(threads, fan.batches);
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap * 0.6) { // no collector can fill its whole heap with live data
            throw new BadInputException("bfs with kernel " + kernel.name() + " needs " + (bytes >> 20)
                    + " MiB at size " + size + " and depth " + depth + ", too much for a heap of " + (heap >> 20)
                    + " MiB; use dfs or pruned");
        }
        boards = open(slots);
    }

    @Override
    void search(Board board, Progress progress) {
        boards.load(0, asBatch(board));
        for (int batch = 0; batch < fan.batches; batch++) {
            if (progress.claim(batch)) {
                progress.found(below(fan.spread(boards, 0, batch)));
            }
        }
    }

    private long below(int root) {
        for (int child = 0; child < 4 * parents; child++) {
            boards.move(root + child / 4, root + child + 1, Fan.DIRECTIONS[child % 4]);
        }
        long best = 0;
        for (int leaf = parents; leaf <= 4 * parents; leaf++) {
            best = Math.max(best, boards.largest(root + leaf));
        }
        return best;
    }
}
