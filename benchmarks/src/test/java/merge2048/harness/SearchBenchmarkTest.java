package merge2048.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import merge2048.board.Board;
import merge2048.input.Pool;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import org.junit.jupiter.api.Test;

class SearchBenchmarkTest {
    @Test
    void everyKernelAnswersTheSamePoolInTurn() {
        List<Board> pool = Pool.of("uniform", 4, 7, 3);
        for (MergeKernel kernel : Kernels.all()) {
            SearchBenchmark benchmark = new SearchBenchmark();
            benchmark.kernel = kernel.name();
            benchmark.size = 4;
            benchmark.depth = 3;
            benchmark.workload = "uniform";
            benchmark.search = "dfs";
            benchmark.seed = 7;
            benchmark.setUp();
            for (int call = 0; call <= pool.size(); call++) {
                assertThat(benchmark.search())
                        .isEqualTo(Search.PRUNED.solve(Kernels.named("flag"), pool.get(call % pool.size()), 3));
            }
        }
    }
}
