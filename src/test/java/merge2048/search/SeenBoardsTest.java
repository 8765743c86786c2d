package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.kernel.Kernels;
import merge2048.kernel.Workspace;
import org.junit.jupiter.api.Test;

class SeenBoardsTest {
    private final Workspace boards = Kernels.named("flag").open(4, 1);
    private final SeenBoards seen = new SeenBoards(4, 0);

    private boolean add(Board board, int movesLeft) {
        boards.load(0, List.of(board));
        seen.read(boards, 0, 2);
        return seen.add(movesLeft);
    }

    @Test
    void aBoardIsNewAgainWithMoreMovesLeftOrInAnotherSearch() {
        Board board = Workload.UNIFORM.boards(4, 1).findFirst().orElseThrow();
        assertThat(add(board, 3)).isTrue();
        assertThat(add(board, 3)).isFalse();
        assertThat(add(board, 2)).isFalse();
        assertThat(add(board, 4)).isTrue();
        seen.clear();
        assertThat(add(board, 1)).isTrue();
    }

    @Test
    void boardsThatShareAPlaceAreToldApart() {
        assertThat(Workload.UNIFORM.boards(4, 1).limit(100)).allMatch(board -> add(board, 1));
    }
}
