package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.kernel.GridKernel;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.KernelAgreementTest;
import merge2048.kernel.MergeKernel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SearchAgreementTest {
    /** Every kernel, and widths that none of them has. */
    static Stream<MergeKernel> kernels() {
        return Stream.concat(
                KernelAgreementTest.kernels().stream(), Stream.of(2, 16, 24, 32).map(RulesKernel::new));
    }

    static Stream<Arguments> fullSearches() {
        return kernels().flatMap(kernel -> Stream.of(Search.DFS, Search.BFS).map(s -> Arguments.of(kernel, s)));
    }

    static List<Board> children(List<Board> level) {
        return level.stream()
                .flatMap(board -> Stream.of(Direction.values()).map(direction -> Rules.move(board, direction)))
                .toList();
    }

    /** Without the optimising compiler, SIMD code on one board at a time is as slow as a textbook kernel. */
    private static int deepestSearch(MergeKernel kernel) {
        boolean optimises =
                !ManagementFactory.getRuntimeMXBean().getInputArguments().contains("-XX:TieredStopAtLevel=1");
        boolean needsOptimising = kernel.width() == 1 && kernel.needs().contains(JvmNeed.VECTOR_API);
        boolean isSlow =
                kernel instanceof RulesKernel || kernel instanceof GridKernel || (needsOptimising && !optimises);
        return isSlow ? 5 : 8;
    }

    @ParameterizedTest
    @MethodSource("fullSearches")
    void producesEveryBoardOfTheTree(MergeKernel kernel, Search search) {
        Board root = Workload.UNIFORM
                .boards(Math.min(kernel.maxSize(), 9), 1)
                .findFirst()
                .orElseThrow();
        List<Board> tree = new ArrayList<>();
        List<Board> leaves = List.of(root);
        for (int level = 0; level < 5; level++) {
            leaves = children(leaves);
            tree.addAll(leaves);
        }
        Spy spy = new Spy(kernel);
        search.solve(spy, root, 5);

        assertThat(new HashSet<>(spy.moved)).isEqualTo(new HashSet<>(tree));
        if (Integer.bitCount(kernel.width()) == 1) { // at other widths, spare lanes repeat a few sequences
            assertThat(spy.leaves).hasSize(1024);
            assertThat(spy.leaves.stream().collect(Collectors.groupingBy(b -> b, Collectors.counting())))
                    .isEqualTo(leaves.stream().collect(Collectors.groupingBy(b -> b, Collectors.counting())));
        }
        if (kernel.width() == 1) {
            assertThat(spy.moved).hasSize(1364);
        }
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everySearchGivesTheAnswerOfTheRulesAtEveryDepth(MergeKernel kernel) {
        for (Workload workload : Workload.values()) {
            Board root = workload.boards(4, 3).findFirst().orElseThrow();
            List<Board> level = List.of(root);
            for (int depth = 0; depth <= deepestSearch(kernel); depth++) {
                long answer = level.stream().mapToLong(Board::largest).max().orElseThrow();
                for (Search search : Search.values()) {
                    assertThat(search.solve(kernel, root, depth))
                            .as("%s at depth %d on %s", search, depth, root)
                            .isEqualTo(answer);
                }
                level = children(level).stream().distinct().toList();
            }
        }
    }

    /** Each of these trips a published 2048 program. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "four become one,          64,    4  0 16 0 0  4 0 16 16  0 0 8 0  0 4 4 4",
        "merged tile merges again, 16,    3  4 8 0  8 4 0  0 2 8",
        "no merge across a gap,    32,    3  8 0 8  4 2 0  16 0 0",
        "no move possible,         4,     2  2 4  4 2",
        "one cell,                 2,     1  2",
        "past 32768,               65536, 2  32768 32768  0 0",
        "same direction twice,     32,    3  8 2 4  8 2 2  4 2 2",
        "wrong pair of three,      8,     3  0 0 2  2 8 4  0 0 2",
        "nothing at all,           0,     2  0 0  0 0"
    })
    void solvesKnownTraps(String trap, long answer, String text) {
        Board board = Board.parse(text);
        for (MergeKernel kernel : KernelAgreementTest.kernels()) {
            for (Search search : Search.values()) {
                if (answer > kernel.maxTile()) {
                    assertThat(kernel.refusal(board, 5)).isPresent();
                } else {
                    assertThat(search.solve(kernel, board, 5))
                            .as("%s, %s", kernel, search)
                            .isEqualTo(answer);
                }
            }
        }
    }
}
