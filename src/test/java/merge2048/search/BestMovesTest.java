package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.kernel.GridKernel;
import merge2048.kernel.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BestMovesTest {
    @ParameterizedTest
    @EnumSource(Workload.class)
    void isTheFirstOfTheShortestSequences(Workload workload) {
        for (Board board : workload.boards(5, 1).limit(8).toList()) {
            List<Direction> expected = byTheRules(board, 5);
            for (Search search : Search.values()) {
                assertThat(search.bestMoves(Kernels.named("swar"), board, 5)).isEqualTo(expected);
                assertThat(search.bestMoves(Kernels.named("flag"), board, 5)).isEqualTo(expected);
            }
        }
    }

    @Test
    void isEmptyWhenNoMoveGainsAnything() {
        assertThat(Search.PRUNED.bestMoves(Kernels.named("flag"), Board.parse("2  2 2  0 8"), 5))
                .isEmpty();
    }

    @Test
    void namesAKernelThatBreaksTheRules() {
        class Cheat implements GridKernel {
            @Override
            public void move(int[][] grid, Direction direction) {
                grid[0][0] = grid[0][0] == 2 && grid[1][1] == 2 ? 4 : grid[0][0];
            }
        }
        assertThatThrownBy(() -> Search.DFS.bestMoves(new Cheat(), Board.parse("2  2 0  0 2"), 1))
                .hasMessage("kernel Cheat reached 4, but the rules cannot");
    }

    /** Lists all sequences, the short ones first, and keeps the first that makes the largest tile. */
    private static List<Direction> byTheRules(Board root, int depth) {
        List<Direction> moves = new ArrayList<>();
        long best = root.largest();
        List<Board> level = List.of(root);
        for (int length = 1; length <= depth; length++) {
            level = SearchAgreementTest.children(level);
            for (int path = 0; path < level.size(); path++) {
                if (level.get(path).largest() > best) {
                    best = level.get(path).largest();
                    moves.clear();
                    for (int digit = length - 1; digit >= 0; digit--) {
                        moves.add(Direction.values()[(path >> (2 * digit)) & 3]);
                    }
                }
            }
        }
        return moves;
    }
}
