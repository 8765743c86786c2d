package merge2048.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import merge2048.board.Board;
import merge2048.usercode.ContentHash;

/**
 * A user's boards, as a workload with a pool for each size.
 *
 * @param workload named by a hash of the boards, so that results for different boards are never ranked together
 * @param cutShort the sizes that had more boards than a pool takes
 */
public record OwnBoards(String workload, SortedMap<Integer, Pool> pools, Set<Integer> cutShort) {
    private static final int MOST_CELLS = 1 << 19;

    public static OwnBoards of(Iterator<Board> boards) {
        ContentHash hash = new ContentHash();
        Map<Integer, List<Board>> bySize = new HashMap<>();
        Set<Integer> cutShort = new TreeSet<>();
        boards.forEachRemaining(board -> {
            hash.add(board.toString().getBytes(UTF_8));
            List<Board> pool = bySize.computeIfAbsent(board.size(), size -> new ArrayList<>());
            if (pool.size() < Math.min(Pool.MOST_BOARDS, MOST_CELLS / (board.size() * board.size()))) {
                pool.add(board);
            } else {
                cutShort.add(board.size());
            }
        });
        SortedMap<Integer, Pool> pools = new TreeMap<>();
        bySize.forEach((size, pool) -> pools.put(size, Pool.of(pool)));
        return new OwnBoards("boards-" + hash.finish(), pools, cutShort);
    }
}
