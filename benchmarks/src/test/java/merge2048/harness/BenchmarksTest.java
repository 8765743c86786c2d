package merge2048.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.process.Jvm;
import merge2048.results.OurBenchmark;
import merge2048.search.Search;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Each benchmark does the work that it is said to do, on every kernel. */
class BenchmarksTest {
    static List<String> kernels() {
        return Kernels.all().stream().map(MergeKernel::name).toList();
    }

    @AfterEach
    void leaveTheRunner() {
        TurnProfiler.current = null;
    }

    /** What the runner's socket would bring. */
    private static void order(Order.Purpose purpose, int repeats, int round) {
        TurnProfiler.current = new TurnProfiler("");
        TurnProfiler.current.order = new Order(purpose, repeats, round);
    }

    /** JMH's own main class knows only the annotations. */
    @Test
    void theAnnotationsListEveryBenchmarkAndEveryKernel() {
        OutputFormat silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        Set<BenchmarkListEntry> all = BenchmarkList.defaultList().getAll(silent, List.of());
        assertThat(all)
                .map(BenchmarkListEntry::getUsername)
                .containsExactlyInAnyOrderElementsOf(Stream.of(OurBenchmark.values())
                        .map(OurBenchmark::fullName)
                        .toList());
        all.removeIf(entry -> entry.getUsername().equals(OurBenchmark.PROGRAM.fullName()));
        for (BenchmarkListEntry entry : all) {
            assertThat(entry.getParams().get().get("kernel"))
                    .as("the list in KernelBenchmark")
                    .containsExactlyInAnyOrderElementsOf(kernels());
            assertThat(entry.getJvmArgsPrepend().get()).containsExactly(Jvm.ADD_VECTOR_MODULE);
        }
    }

    /** The answers of the first measured searches of a fork, after so many to warm up. */
    private static List<Long> answers(String kernel, int round, int warmUps) throws IOException {
        SearchBenchmark benchmark = new SearchBenchmark();
        benchmark.kernel = kernel;
        benchmark.size = 4;
        benchmark.depth = 5;
        benchmark.workload = "uniform";
        benchmark.search = "dfs";
        order(Order.Purpose.WARM_UP, warmUps, round);
        benchmark.setUp();
        benchmark.beforeTurn();
        benchmark.search();
        List<Long> answers = new ArrayList<>();
        for (int turn = 0; turn < 20; turn++) {
            order(Order.Purpose.MEASURE, 1, round);
            benchmark.beforeTurn();
            answers.add(benchmark.search());
        }
        benchmark.check();
        return answers;
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void allForksOfARoundAreMeasuredOnTheSameBoardsAndTheNextRoundOnOthers(String kernel) throws IOException {
        Stream<Board> boards =
                Stream.generate(Boards.Drawn.forDepth(Workload.UNIFORM, 4, 0, 5).toMeasure(0));
        assertThat(answers(kernel, 0, kernel.length()))
                .isEqualTo(boards.limit(20)
                        .map(board -> Search.PRUNED.solve(Kernels.named("flag"), board, 5))
                        .toList())
                .isNotEqualTo(answers("swar", 1, 1));
    }

    @Test
    void noDrawnBoardComesTwice() {
        assertThat(Stream.generate(Boards.Drawn.forDepth(Workload.UNIFORM, 20, 1, 5)
                                .toMeasure(0))
                        .limit(1000))
                .doesNotHaveDuplicates();
    }

    @Test
    void aRoundRepeatsOneSampleOfManyBoardsAndTheNextRoundAnother() {
        Boards boards = Boards.Given.of(
                        Workload.UNIFORM.boards(4, 1).limit(5000).toList())
                .inSamplesOf(50);
        Set<Board> first = Stream.generate(boards.toMeasure(0)).limit(50).collect(Collectors.toSet());
        assertThat(first).hasSize(50);
        assertThat(Stream.generate(boards.toMeasure(0)).limit(500)).hasSameElementsAs(first);
        assertThat(Stream.generate(boards.toMeasure(1)).limit(50).filter(first::contains))
                .hasSizeLessThan(5);
        assertThat(Stream.generate(boards.toWarmUpOn(0)).limit(50).filter(first::contains))
                .hasSizeLessThan(5);
    }

    @Test
    void eachPassOverGivenBoardsHasAllOfThemInAnotherOrder() {
        List<Board> given = Workload.UNIFORM.boards(3, 1).limit(50).toList();
        List<Board> two =
                Stream.generate(Boards.Given.of(given).toMeasure(0)).limit(100).toList();
        assertThat(two.subList(0, 50))
                .containsExactlyInAnyOrderElementsOf(given)
                .isNotEqualTo(given);
        assertThat(two.subList(50, 100))
                .containsExactlyInAnyOrderElementsOf(given)
                .isNotEqualTo(two.subList(0, 50));
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void aMoveGivesEachBoardAnotherDirectionOnEachPass(String kernel) throws IOException {
        MoveBenchmark benchmark = new MoveBenchmark();
        benchmark.kernel = kernel;
        benchmark.size = 4;
        benchmark.workload = "uniform";
        benchmark.setUp();
        for (int moves = 64; moves <= 2 * benchmark.spare; moves += 64) {
            benchmark.move();
            int slot = (moves - 1) % benchmark.spare;
            Direction direction = Direction.values()[(slot + (moves - 1) / benchmark.spare) % 4];
            Board expected = Rules.move(benchmark.pool.get(slot), direction);
            for (int cell = 0; cell < 16; cell++) {
                assertThat(benchmark.boards.tile(benchmark.spare, 0, cell / 4, cell % 4))
                        .isEqualTo(expected.tile(cell / 4, cell % 4));
            }
        }
        benchmark.check();
    }

    private static List<Object> play(String kernel) throws IOException {
        PlayoutBenchmark benchmark = new PlayoutBenchmark();
        benchmark.kernel = kernel;
        benchmark.size = 4;
        benchmark.setUp();
        benchmark.repeats = 2000;
        long score = benchmark.step();
        assertThat(score).as("the score of several finished games").isGreaterThan(5000);
        benchmark.check();
        return List.of(score, benchmark.game.board());
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everyKernelPlaysTheSameGames(String kernel) throws IOException {
        assertThat(play(kernel)).isEqualTo(play("flag"));
    }

    private static LookaheadBenchmark lookahead(String kernel, int size, Rating rating) throws IOException {
        LookaheadBenchmark benchmark = new LookaheadBenchmark();
        benchmark.kernel = kernel;
        benchmark.size = size;
        benchmark.rating = rating.toString();
        benchmark.setUp();
        benchmark.repeats = 50;
        return benchmark;
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void everyKernelLooksAheadFromTheSamePositionsToTheSameRatings(String kernel) throws IOException {
        for (Rating rating : Rating.values()) {
            LookaheadBenchmark benchmark = lookahead(kernel, 4, rating);
            assertThat(benchmark.node())
                    .isPositive()
                    .isEqualTo(lookahead("flag", 4, rating).node());
            benchmark.check();
        }
    }

    @Test
    void aPlayerOnOneCellFindsNoMoveInItsTwentyNodes() throws IOException {
        assertThat(lookahead("flag", 1, Rating.EMPTY).node()).isEqualTo(-20 * 50);
    }

    @Test
    void aColdAnswerIsCheckedAfterwards() throws IOException {
        ColdBenchmark benchmark = new ColdBenchmark();
        benchmark.kernel = "flag";
        benchmark.size = 8;
        benchmark.depth = 5;
        benchmark.workload = "uniform";
        benchmark.search = "pruned";
        benchmark.setUp();
        benchmark.firstAnswer();
        benchmark.check();
        benchmark.answer = 2;
        assertThatThrownBy(benchmark::check).hasMessageContaining("it answered 2, not ");
        assertThatThrownBy(benchmark::firstAnswer).hasMessageStartingWith("only the first search in a JVM is cold");
    }
}
