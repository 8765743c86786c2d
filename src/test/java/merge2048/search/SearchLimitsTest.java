package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.kernel.GridKernel;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SearchLimitsTest {
    private static Board filled(int size, long tile) {
        long[][] tiles = new long[size][size];
        Arrays.stream(tiles).forEach(row -> Arrays.fill(row, tile));
        return Board.of(tiles);
    }

    @Test
    void tilesNeverWrap() {
        for (MergeKernel kernel : Kernels.all()) {
            if (kernel.maxSize() >= 20) {
                assertThat(Search.DFS.solve(kernel, filled(20, 1024), 6)).isEqualTo(65536);
                assertThat(Search.PRUNED.solve(kernel, filled(20, 1024), 10)).isEqualTo(262144);
            }
        }
        assertThat(Search.PRUNED.solve(Kernels.named("onepass"), filled(64, 1 << 30), 12))
                .isEqualTo(1L << 42);
    }

    @Test
    void refusesByNamePastALimit() {
        MergeKernel table = Kernels.named("table");
        assertThatThrownBy(() -> Search.DFS.solve(table, filled(5, 2), 5))
                .hasMessage("kernel table takes sizes up to 4, not 5");
        assertThatThrownBy(() -> Search.DFS.solver(table, 4, 5).solve(filled(4, 4096)))
                .hasMessage("kernel table holds tiles up to 32768, and this board may reach 65536");
        assertThatThrownBy(() -> Search.DFS.solver(table, 4, 5).solve(filled(3, 2)))
                .hasMessage("this solver takes size 4, not 3");
        assertThatThrownBy(() -> Search.DFS.solve(table, filled(4, 2), 13)).hasMessage("depth 13 is not in 0 to 12");
        assertThatThrownBy(() -> Search.DFS.solver(table, 4, -1)).hasMessage("depth -1 is not in 0 to 12");
    }

    @Test
    void aSolverRefusesASizeBelowTheKernelsSmallest() {
        class FromFour implements GridKernel {
            @Override
            public int minSize() {
                return 4;
            }

            @Override
            public void move(int[][] grid, Direction direction) {}
        }
        for (Search search : Search.values()) {
            assertThatThrownBy(() -> search.solver(new FromFour(), 3, 5))
                    .hasMessage("kernel FromFour "
                            + new FromFour().refusal(filled(3, 2), 5).orElseThrow());
            assertThatThrownBy(() -> search.solver(Kernels.named("flag"), 0, 5))
                    .hasMessage("kernel flag takes sizes from 1, not 0");
        }
    }

    @Test
    void breadthFirstRefusesATreeThatCannotFit() {
        assertThatThrownBy(() -> Search.BFS.solver(Kernels.named("flag"), 64, 12))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("bfs with kernel flag needs 350037 MiB at size 64 and depth 12");
    }

    @Test
    @Tag("slow")
    void everySearchWorksAtTheGreatestDepth() {
        Board board = Board.parse("3  8 2 4  8 2 2  4 2 2");
        for (Search search : Search.values()) {
            assertThat(search.solve(Kernels.named("swar"), board, 12)).isEqualTo(32);
        }
    }

    /** The textbook kernels do allocate. Whether SIMD code does is up to the JIT, so only -prof gc can show it. */
    @Test
    void depthFirstAllocatesNothingPerMove() {
        var memory = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Board board = filled(4, 2);
        for (MergeKernel kernel : Kernels.all()) {
            if (!(kernel instanceof GridKernel) && !kernel.needs().contains(JvmNeed.VECTOR_API)) {
                Solver solver = Search.DFS.solver(kernel, 4, 8);
                solver.solve(board);
                long before = memory.getCurrentThreadAllocatedBytes();
                solver.solve(board);
                assertThat(memory.getCurrentThreadAllocatedBytes() - before)
                        .as("%s", kernel)
                        .isLessThan(4096);
            }
        }
    }

    @Test
    @Tag("slow")
    void oneKernelServesManyThreads() {
        List<Board> boards = Workload.MERGING.boards(4, 1).limit(100).toList();
        for (MergeKernel kernel : Kernels.all()) {
            Solver alone = Search.DFS.solver(kernel, 4, 4);
            assertThat(boards.parallelStream()
                            .map(board -> Search.DFS.solve(kernel, board, 4))
                            .toList())
                    .isEqualTo(boards.stream().map(alone::solve).toList());
        }
    }
}
