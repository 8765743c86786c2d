package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrunedTest {
    /** Few kinds of tile on a small board: the best tile is often reached on the very last move, or just missed. */
    @Property(tries = 600, seed = "12094", shrinking = ShrinkingMode.OFF)
    @StatisticsReport(onFailureOnly = true)
    @net.jqwik.api.Tag("slow")
    void matchesTheFullSearchWhereTheAnswerIsClose(
            @ForAll @IntRange(min = 2, max = 7) int size,
            @ForAll @IntRange(min = 1, max = 9) int depth,
            @ForAll long seed) {
        Random random = new Random(seed);
        int kinds = 3 + random.nextInt(4);
        int scale = random.nextInt(4) == 0 ? 11 : 0; // some cross 32768, where the batch kernels change their ways
        long[][] tiles = new long[size][size];
        for (int cell = 0; cell < size * size; cell++) {
            tiles[cell / size][cell % size] = ((1L << random.nextInt(kinds)) & ~1L) << scale;
        }
        Board board = Board.of(tiles);
        MergeKernel full = Kernels.named("swar");
        long answer = Search.DFS.solve(full, board, depth);

        assertThat(board.ceiling(depth)).isGreaterThanOrEqualTo(answer);
        for (MergeKernel kernel : Kernels.all()) {
            if (kernel.refusal(board, depth).isEmpty()) {
                assertThat(Search.PRUNED.solve(kernel, board, depth))
                        .as("%s on %s", kernel, board)
                        .isEqualTo(answer);
            }
        }
        boolean needsLastMove = Search.DFS.solve(full, board, depth - 1) < answer;
        Statistics.label("needs the last move")
                .collect(needsLastMove)
                .coverage(c -> c.check(true).percentage(p -> p > 15));
        Statistics.label("misses the ceiling")
                .collect(answer < board.ceiling(depth))
                .coverage(c -> c.check(true).percentage(p -> p > 15));
    }

    @Test
    void matchesTheFullSearchOnDeepLargeBoards() {
        for (Workload workload : Workload.values()) {
            Board board = workload.boards(20, 5).findFirst().orElseThrow();
            long answer = Search.DFS.solve(Kernels.named("swar"), board, 10);
            assertThat(Search.PRUNED.solve(Kernels.named("swar"), board, 10)).isEqualTo(answer);
            assertThat(Search.PRUNED.solve(Kernels.named("onepass"), board, 10)).isEqualTo(answer);
        }
    }

    /** Deep enough for single boards above the fan, and for threads. One solver takes all boards, and must forget each. */
    @ParameterizedTest
    @EnumSource(Workload.class)
    void matchesTheFullSearchOnBoardAfterBoard(Workload workload) {
        MergeKernel swar = Kernels.named("swar");
        MergeKernel onepass = Kernels.named("onepass");
        Solver wide = Search.PRUNED.solver(swar, 6, 10);
        Solver narrow = Search.PRUNED.solver(onepass, 6, 10);
        for (Board board : workload.boards(6, 7).limit(12).toList()) {
            long answer = Search.DFS.solve(swar, board, 10);
            assertThat(List.of(wide.solve(board), wide.solve(board), narrow.solve(board), narrow.solve(board)))
                    .containsOnly(answer);
            assertThat(new Team(Search.PRUNED, swar, board, 10, 3).solve()).isEqualTo(answer);
            assertThat(new Team(Search.PRUNED, onepass, board, 10, 3).solve()).isEqualTo(answer);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 16, 24})
    void matchesTheFullSearchAtOddWidths(int width) {
        for (Board board : Workload.MERGING.boards(3, width).limit(10).toList()) {
            assertThat(Search.PRUNED.solve(new RulesKernel(width), board, 8))
                    .isEqualTo(Search.DFS.solve(Kernels.named("swar"), board, 8));
        }
    }

    /** What lets the search drop a move together with its opposite. */
    @Property(tries = 200, seed = "2048", shrinking = ShrinkingMode.OFF)
    void oppositeMovesMakeTheSameTiles(@ForAll Workload workload, @ForAll long seed) {
        Board board = workload.boards(7, seed).findFirst().orElseThrow();
        assertThat(tilesAfter(board, Direction.UP)).isEqualTo(tilesAfter(board, Direction.DOWN));
        assertThat(tilesAfter(board, Direction.LEFT)).isEqualTo(tilesAfter(board, Direction.RIGHT));
    }

    private static long[] tilesAfter(Board board, Direction direction) {
        Board after = Rules.move(board, direction);
        int size = board.size();
        return IntStream.range(0, size * size)
                .mapToLong(cell -> after.tile(cell / size, cell % size))
                .sorted()
                .toArray();
    }

    @Test
    void playsFewerMovesThanTheFullSearch() {
        Spy spy = new Spy(Kernels.named("flag"));
        Search.PRUNED.solve(spy, Workload.UNIFORM.boards(20, 1).findFirst().orElseThrow(), 5);
        assertThat(spy.moved).hasSizeBetween(5, 1364 / 2);
    }
}
