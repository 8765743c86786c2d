package merge2048.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.fork.JmhOptions;
import merge2048.plugin.KernelPath;
import merge2048.plugin.KernelSpec;
import merge2048.plugin.Roster;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private static final JavaRuntime RUNTIME = new JavaRuntime("", new Jvm("java", List.of()));
    private static final Roster LIBRARY = new Roster(List.of());
    private static final long GIB = 1L << 30;

    private static JmhOptions options(String args) {
        JmhOptions options = JmhOptions.parse(List.of(args.split(" +")));
        options.check();
        return options;
    }

    private static List<Task> tasks(String args) {
        return options(args).selection(false).tasks(LIBRARY, null);
    }

    private static Plan plan(String args, int contestants, long bytesEach) {
        List<Task> tasks = tasks(args);
        Map<Contestant, List<Fit>> fits = new LinkedHashMap<>();
        for (int i = 0; i < contestants; i++) {
            fits.put(
                    new Contestant(new KernelSpec("k" + i, null, "", 1, 64), RUNTIME),
                    Collections.nCopies(tasks.size(), new Fit("", bytesEach)));
        }
        return Plan.of(tasks, fits, 6 * GIB);
    }

    private static Pace pace(String args) {
        return Pace.of(
                tasks(args).get(0),
                7,
                options(args).wishes(),
                false,
                options(args).allowsTurns());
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
                .doesNotContain("SearchBenchmark.search", "ColdBenchmark.firstAnswer");
    }

    @Test
    void aKernelForOneSizeIsTimedAtThatSize() {
        KernelPath path = new KernelPath("", "Mine.java", List.of(), "");
        Roster roster = new Roster(List.of(new KernelSpec("Mine", path, "Mine", 4, 4)));
        assertThat(options("-f 1").selection(false).tasks(roster, null))
                .map(task -> task.job().param("size"))
                .containsExactly("4");
        assertThat(options("-p kernel=flag").selection(false).tasks(roster, null))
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
        assertThatThrownBy(() -> tasks(args))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aLargeFieldRunsInShuffledHeatsThatShareAnAnchor() {
        Plan.Field field = plan("-f 1", 30, 0).fields().get(0);
        Random random = new Random(1);
        List<List<Contestant>> heats = field.heats(field.contestants(), random);
        assertThat(heats)
                .hasSize(2)
                .allMatch(heat -> heat.size() <= 16
                        && heat.get(0).equals(field.contestants().get(0)));
        assertThat(heats.stream().flatMap(heat -> heat.stream().skip(1)))
                .containsExactlyInAnyOrderElementsOf(field.contestants().subList(1, 30));
        assertThat(field.heats(field.contestants(), random)).isNotEqualTo(heats);
    }

    @Test
    void noForkMakesItsFirstCallTwice() {
        Plan.Field field = plan("Cold", 30, 0).fields().get(0);
        assertThat(field.heats(field.contestants(), new Random(1)).stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(field.contestants());
    }

    @ParameterizedTest
    @CsvSource({"0, 7", "1, 4", "2, 2", "4, 1"})
    void memoryBoundsAHeat(long gibEach, int largestHeat) {
        Plan.Field field = plan("-f 1", 7, gibEach * GIB).fields().get(0);
        List<List<Contestant>> heats = field.heats(field.contestants(), new Random(1));
        assertThat(heats.stream().mapToInt(List::size).max()).hasValue(largestHeat);
        assertThat(heats.stream().flatMap(List::stream).distinct()).hasSize(7);
    }

    @Test
    void anIterationIsCutIntoTurnsThatAddUpToIt() {
        Pace pace = pace("-i 5 -r 1s -wi 2 -w 300ms");
        assertThat(pace).isEqualTo(new Pace(2, Duration.ofMillis(300), false, 5, Duration.ofSeconds(1), true));
        assertThat(pace.laps()).isEqualTo(100);
        assertThat(pace("-r 5ms").turn()).isEqualTo(Duration.ofMillis(5));
    }

    @Test
    void aForkWarmsUpUntilSteadyUnlessToldHowLong() {
        assertThat(Stream.of("-f 2", "-bm ss", "-w 1s", "-prof gc"))
                .allMatch(args -> pace(args).untilSteady());
        assertThat(Stream.of("-prof stack", "-gc true", "-f 0", "-wm BULK"))
                .allMatch(args -> !pace(args).inTurns() && pace(args).warmUps() == 8);
        assertThat(pace("Cold -wi 5 -i 5")).isEqualTo(new Pace(0, Duration.ZERO, false, 1, Duration.ZERO, true));
    }

    @Test
    void aSlowMachineGetsFewerRoundsUnlessTheUserGaveANumber() {
        Plan plan = plan("-f 1", 7, 0);
        Schedule usual = Schedule.of(plan, null, Pace.Wishes.NONE, 0, false);
        assertThat(Stream.of(5, 10, 60).map(Duration::ofSeconds))
                .map(round -> usual.expectedRounds(1, round, round))
                .containsExactly(24, 14, 6);
        assertThat(Schedule.of(plan, null, options("-i 2").wishes(), 0, false).most())
                .isEqualTo(6);
        assertThat(Schedule.of(plan, 9, Pace.Wishes.NONE, 0, false)
                        .expectedRounds(1, Duration.ofHours(1), Duration.ofHours(1)))
                .isEqualTo(9);
    }
}
