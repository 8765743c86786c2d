package merge2048.plan;

import static merge2048.plan.Plans.contestants;
import static merge2048.plan.Plans.options;
import static merge2048.plan.Plans.plan;
import static merge2048.plan.Plans.tasks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.cli.Durations;
import merge2048.timing.Budget;
import merge2048.timing.Contestant;
import merge2048.timing.Pace;
import merge2048.usercode.KernelPath;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.KnownKernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
    private static List<Task> tasksFor(String args, KnownKernels known) {
        Selection selection = options(args).selection(false, false);
        return selection.tasks(selection.kernels(known), null);
    }

    private static Lineup lineup(String args, int contestants, long bytesEach) {
        List<Contestant> all = IntStream.range(0, contestants)
                .mapToObj(i -> Plans.contestant("k" + i, Plans.RUNTIME, new Fit("", "", bytesEach, false)))
                .toList();
        return plan(args, all).lineups().get(0);
    }

    @ParameterizedTest
    @CsvSource({"'', 11, 88", "'', 2, 57", "'-p size=4,8', 11, 176", "Cold, 11, 88"})
    void theUsualBudgetGrowsWithTheRows(String args, int contestants, int seconds) {
        assertThat(plan(args, contestants(contestants)).budget().time()).hasSeconds(seconds);
    }

    @Test
    void aUserWhoSetsTheRoundsOrThePaceGetsAKnownNumberOfRounds() {
        assertThat(Stream.of("-f 9", "-i 2", "-f 0"))
                .map(args -> plan(args, contestants(2)).budget())
                .allMatch(budget -> !budget.stopsEarly() && !budget.limitsTime())
                .map(Budget::mostRounds)
                .containsExactly(9, 6, 1);
    }

    @ParameterizedTest
    @CsvSource({"20s, 20", "5m, 300", "1.5M, 90", "1h30m, 5400", "2 min, 120"})
    void readsATime(String text, int seconds) {
        assertThat(Durations.parse("--time", text)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"20", "0s", "-1m", "", "soon"})
    void refusesWhatIsNoTime(String text) {
        assertThatThrownBy(() -> Durations.parse("--time", text))
                .hasMessageStartingWith("--time needs a time with its unit");
    }

    private static Pace pace(String args) {
        return lineup(args, 7, 0).pace();
    }

    @Test
    void theDefaultJobIsTheFullSearchOfTwentyByTwenty() {
        assertThat(tasks("-f 2"))
                .map(task -> task.job().shortName() + " " + task.job().settings())
                .containsExactly("SearchBenchmark.search depth=5 search=dfs seed=1 size=20 workload=uniform");
    }

    @Test
    void everyCombinationIsAJob() {
        assertThat(tasks("Search Move -psize=3,4 -bm avgt,thrpt"))
                .hasSize(2 * 2 * 2)
                .map(task -> task.job().key())
                .doesNotHaveDuplicates();
        assertThat(tasks("-bs 10 -opi 1").get(0).job().settings())
                .contains("batchSize=10")
                .doesNotContain("opsPer");
        assertThat(tasks("Move -opi 2").get(0).job().settings()).contains("opsPerInvocation=2");
    }

    @Test
    void excludingTheDefaultLeavesTheOthers() {
        assertThat(tasks("-e SearchBenchmark"))
                .map(task -> task.job().shortName())
                .contains("MoveBenchmark.move")
                .doesNotContain("SearchBenchmark.search", "ColdBenchmark.firstAnswer", "ProgramBenchmark.process");
    }

    @Test
    void aKernelForOneSizeIsTimedAtThatSize() {
        KernelPath path = new KernelPath("", "Mine.java", List.of(), "a hash");
        KnownKernels known = new KnownKernels(List.of(new KernelSpec("Mine", path, "Mine", 4, 4)));
        assertThat(tasksFor("-f 1", known))
                .map(task -> task.job().param("size"))
                .containsExactly("4");
        assertThat(tasksFor("-p kernel=flag", known))
                .map(task -> task.job().param("size"))
                .containsExactly("20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -p kernel=flg        | unknown kernel 'flg'; choose from stack, queue, flag
            -p workload=x        | unknown workload 'x'; choose from uniform, sparse, merging, played
            -p search=x          | unknown search 'x'; choose from dfs, bfs, pruned
            -p kernal=flag       | unknown parameter 'kernal'; choose from depth, kernel, search, seed, size, workload
            -p=pace=1            | unknown parameter 'pace'
            -p pace=1            | unknown parameter 'pace'
            Move -p depth=3      | unknown parameter 'depth'
            -p size=65           | -p size=65 is not in 1 to 64
            -p depth=x           | -p depth=x is not a whole number
            slove                | no benchmark or command matches 'slove'
            -e Benchmark         | no benchmark is left after -e Benchmark
            (                    | '(' is not a regular expression
            --quik               | quik is not a recognized option
            Cold -f 0            | a cold search needs a new JVM
            -wmb Move            | -wmb cannot be used
            -tg 1,1              | -tg names several thread groups
            -prof gc -prof gc    | -prof gc is given twice
            -prof none           | -prof none: unknown profiler
            """)
    void refusesBeforeAnythingRuns(String args, String message) {
        assertThatThrownBy(() -> tasksFor(args, new KnownKernels(List.of())))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLargeLineupRunsInShuffledHeatsThatShareAnAnchor() {
        Lineup lineup = lineup("-f 1", 30, 0);
        Random random = new Random(1);
        List<List<Contestant>> heats = lineup.heats(lineup.contestants(), random);
        assertThat(heats)
                .hasSize(2)
                .allMatch(heat -> heat.size() <= 16
                        && heat.get(0).equals(lineup.contestants().get(0)));
        assertThat(heats.stream().flatMap(heat -> heat.stream().skip(1)))
                .containsExactlyInAnyOrderElementsOf(lineup.contestants().subList(1, 30));
        assertThat(lineup.heats(lineup.contestants(), random)).isNotEqualTo(heats);
    }

    @Test
    void noForkMakesItsFirstCallTwice() {
        Lineup lineup = lineup("Cold", 30, 0);
        assertThat(lineup.heats(lineup.contestants(), new Random(1)).stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(lineup.contestants());
    }

    @ParameterizedTest
    @CsvSource({"0, 7", "256, 4", "512, 2", "1024, 1"})
    void memoryBoundsAHeat(long megabytesEach, int largestHeat) {
        Lineup lineup = lineup("-f 1", 7, megabytesEach << 20);
        List<List<Contestant>> heats = lineup.heats(lineup.contestants(), new Random(1));
        assertThat(heats.stream().mapToInt(List::size).max()).hasValue(largestHeat);
        assertThat(heats.stream().flatMap(List::stream).distinct()).hasSize(7);
    }

    @Test
    void anIterationIsCutIntoTurnsThatAddUpToIt() {
        Pace pace = pace("-i 5 -r 1s -wi 2 -w 300ms");
        assertThat(pace)
                .isEqualTo(new Pace(2, Duration.ofMillis(300), false, 5, Duration.ofSeconds(1), true, pace.timeout()));
        assertThat(pace.turnsPerIteration()).isEqualTo(100);
        assertThat(pace("-r 5ms").turn()).isEqualTo(Duration.ofMillis(5));
    }

    @Test
    void aForkWarmsUpUntilSteadyUnlessToldHowLong() {
        assertThat(Stream.of("-f 2", "-bm ss", "-w 1s", "-prof gc"))
                .allMatch(args -> pace(args).untilSteady());
        assertThat(Stream.of("-prof stack", "-gc true", "-f 0", "-wm BULK"))
                .allMatch(args -> !pace(args).inTurns() && pace(args).warmUps() == 8);
        assertThat(pace("Cold -wi 5 -i 5 -to 1s"))
                .isEqualTo(new Pace(0, Duration.ZERO, false, 1, Duration.ZERO, true, Duration.ofSeconds(1)));
    }
}
