package merge2048.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each benchmark does the work that it is said to do, on every kernel. */
class BenchmarksTest {
    static List<MergeKernel> kernels() {
        return Kernels.all();
    }

    private static <T extends KernelBenchmark> T on(MergeKernel kernel, T benchmark) {
        benchmark.kernel = kernel.name();
        benchmark.seed = 7;
        return benchmark;
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void aSearchAnswersThePoolInTurn(MergeKernel kernel) {
        List<Board> pool = Pool.of(Workload.UNIFORM, 4, 7, 5).boards();
        assertThat(pool)
                .isEqualTo(Workload.UNIFORM.boards(4, 7).limit(pool.size()).toList());
        SearchBenchmark benchmark = on(kernel, new SearchBenchmark());
        benchmark.size = 4;
        benchmark.depth = 5;
        benchmark.workload = "uniform";
        benchmark.search = "dfs";
        benchmark.setUp();
        for (int call = 0; call <= pool.size(); call++) {
            assertThat(benchmark.search())
                    .isEqualTo(Search.PRUNED.solve(Kernels.named("flag"), pool.get(call % pool.size()), 5));
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void aMoveGivesEachBoardAnotherDirectionOnEachPass(MergeKernel kernel) {
        List<Board> pool = Pool.of(Workload.UNIFORM, 4, 7, 0).boards();
        MoveBenchmark benchmark = on(kernel, new MoveBenchmark());
        benchmark.size = 4;
        benchmark.workload = "uniform";
        benchmark.setUp();
        for (int moves = 64; moves <= 2 * benchmark.spare; moves += 64) {
            benchmark.move();
            int slot = (moves - 1) % benchmark.spare;
            Board expected = Rules.move(pool.get(slot), Direction.values()[(slot + (moves - 1) / benchmark.spare) % 4]);
            for (int cell = 0; cell < 16; cell++) {
                assertThat(benchmark.boards.tile(benchmark.spare, 0, cell / 4, cell % 4))
                        .isEqualTo(expected.tile(cell / 4, cell % 4));
            }
        }
    }

    private static List<Object> play(MergeKernel kernel) {
        PlayoutBenchmark benchmark = on(kernel, new PlayoutBenchmark());
        benchmark.size = 4;
        benchmark.setUp();
        long score = 0;
        for (int step = 0; step < 2000; step++) {
            score = benchmark.step();
        }
        assertThat(score).as("the score of several finished games").isGreaterThan(5000);
        return List.of(score, benchmark.game.board());
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everyKernelPlaysTheSameGames(MergeKernel kernel) {
        assertThat(play(kernel)).isEqualTo(play(Kernels.named("flag")));
    }

    @Test
    void aColdAnswerIsCheckedAfterwards() {
        ColdBenchmark benchmark = on(Kernels.named("flag"), new ColdBenchmark());
        benchmark.size = 8;
        benchmark.depth = 5;
        benchmark.workload = "uniform";
        benchmark.search = "pruned";
        benchmark.setUp();
        assertThatThrownBy(benchmark::check).hasMessageStartingWith("it answered 0, not ");
        benchmark.firstAnswer();
        benchmark.check();
    }
}
