package merge2048.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static LongStream cells(Workload workload) {
        return workload.boards(20, 1)
                .limit(20)
                .flatMapToLong(board -> IntStream.range(0, 400).mapToLong(cell -> board.tile(cell / 20, cell % 20)));
    }

    @Test
    void copiesAGridOfInts() {
        int[][] tiles = {{2, 0}, {4, 1 << 30}};
        Board board = Board.of(tiles);
        tiles[0][0] = 8;
        assertThat(board).isEqualTo(Board.of(new long[][] {{2, 0}, {4, 1 << 30}}));
    }

    @Test
    void refusesWhatIsNoBoard() {
        assertThatThrownBy(() -> Board.of(new int[][] {{2, 2}, {2}})).hasMessage("row 2 has 1 cells, not 2");
        assertThatThrownBy(() -> Board.of(new int[][] {{Integer.MIN_VALUE}}))
                .hasMessageContaining("-2147483648 is not");
        assertThatThrownBy(() -> Board.of(new long[][] {{2, 2}, {2}})).hasMessage("row 2 has 1 cells, not 2");
        assertThatThrownBy(() -> Board.of(new long[][] {{3}})).hasMessageContaining("3 is not 0 or a power of two");
        assertThatThrownBy(() -> Board.of(new long[0][])).hasMessage("size 0 is not in 1 to 64");
        assertThatThrownBy(() -> Board.parse("1\n2\n1\n2")).hasMessage("text: more than one board");
    }

    @Test
    void theCeilingCountsOnlyTilesThatCanArriveInTime() {
        Board board = Board.parse("3  16 8 4  2 2 0  0 0 0");
        assertThat(IntStream.range(0, 6).mapToObj(board::ceiling)).isEqualTo(List.of(16L, 16L, 16L, 16L, 32L, 32L));
    }

    @Test
    void theCeilingFollowsALongChainOfMerges() {
        long[][] chain = new long[21][21];
        Arrays.setAll(chain[0], column -> 1L << Math.max(column, 1)); // 2 2 4 8 ... 2^20
        assertThat(IntStream.of(19, 20, Integer.MAX_VALUE).mapToObj(Board.of(chain)::ceiling))
                .containsExactly(1L << 20, 1L << 21, 1L << 21);
    }

    @Test
    void workloadsHoldWhatTheyPromise() {
        assertThat(cells(Workload.UNIFORM).distinct()).hasSize(11).contains(0L, 1024L);
        assertThat(cells(Workload.SPARSE).filter(tile -> tile != 0).count()).isBetween(700L, 900L);
        assertThat(cells(Workload.MERGING).distinct()).containsExactlyInAnyOrder(2L, 4L, 8L);
        assertThat(Workload.PLAYED.boards(1, 1).limit(5).mapToLong(Board::largest))
                .isSubsetOf(2L, 4L);
    }

    /** Saved results name their boards only by workload and seed, so these may never change. */
    @ParameterizedTest
    @CsvSource({"UNIFORM, -324703674", "SPARSE, -420088382", "MERGING, -63090692", "PLAYED, 213242090"})
    void workloadsAreTheSameEverywhere(Workload workload, int hash) {
        assertThat(workload.boards(4, 2048).limit(100).toList().toString().hashCode())
                .isEqualTo(hash);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 500, -99013332",
        "2, 500, -1921920881",
        "3, 500, 1942995311",
        "4, 500, -1310550664",
        "5, 500, 1313176621",
        "8, 20, 2121497248",
        "20, 20, -1680906236",
        "33, 20, 1487464466",
        "64, 20, 408018897"
    })
    void playedBoardsStayTheSameAtEverySize(int size, int count, int hash) {
        assertThat(Workload.PLAYED
                        .boards(size, 7L * size)
                        .limit(count)
                        .toList()
                        .toString()
                        .hashCode())
                .isEqualTo(hash);
    }
}
