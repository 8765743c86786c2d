package merge2048.timing;

import static merge2048.timing.Plans.contests;
import static merge2048.timing.Plans.request;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.kernel.Kernels;
import merge2048.results.Conditions;
import merge2048.results.Job;
import merge2048.results.format.PaceText;
import merge2048.results.stats.StoppingRule;
import merge2048.usercode.kernels.KernelPath;
import merge2048.usercode.kernels.KernelSpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From a command line to jobs, their pace, and who times them. */
class PlanTest {
    @Test
    void theUsualRunHasNoClockAndAUserWhoSetsThePaceGetsAKnownNumberOfRounds() {
        assertThat(Budget.of(request(""))).isEqualTo(new Budget(StoppingRule.USUAL, 0, null));
        assertThat(Budget.of(request("-f 9"))).isEqualTo(new Budget(null, 9, null));
        assertThat(Budget.of(request("-i 2"))).isEqualTo(new Budget(null, 6, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "", "Move -p size=4 -f 2 -wi 1 -w 1s -i 2 -r 1s -to 1m -tu ms -foe true -e Cold",
                "-rff a -rf json -jvm java -jvmArgs -Xint -jvmArgsAppend -Xss1m -v SILENT -prof gc", "-rf scsv"
            })
    void ourRunnerOwnsTheseFlags(String args) {
        assertThat(request(args).jmh().firstUnsupportedFlag()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "-f 0, -f 0",
        "-bm thrpt, -bm",
        "-t 2, -t",
        "-tg 1, -tg",
        "-bs 2, -bs",
        "-opi 2, -opi",
        "-gc true, -gc",
        "-si false, -si",
        "-wbs 2, -wbs",
        "-wf 1, -wf",
        "-wm BULK, -wm",
        "-o log, -o",
        "-v EXTRA, -v",
        "-rf text, -rf text",
        "-rf latex, -rf latex",
        "-prof stack, -prof stack",
        "-prof gc:churn=true, -prof gc"
    })
    void anyOtherHandsTheRunToJmh(String args, String named) {
        assertThat(request(args).jmh().firstUnsupportedFlag()).hasValue(named);
        assertThatThrownBy(() -> request(args, Duration.ofMinutes(1), null))
                .hasMessageStartingWith("--time does not go with " + named + ", which hands the run to JMH");
    }

    @Test
    void theDefaultJobIsTheFullSearchOfTwentyByTwenty() {
        assertThat(contests("-f 2"))
                .map(contest -> contest.job().toString())
                .containsExactly("SearchBenchmark.search (avgt) depth=5 search=dfs seed=1 size=20 workload=uniform");
    }

    @Test
    void everyCombinationIsAJob() {
        assertThat(contests("Search Move -psize=3,4,4 -p seed=1,2"))
                .hasSize(2 * 2 * 2)
                .map(contest -> contest.job().key())
                .doesNotHaveDuplicates();
    }

    @Test
    void excludingTheDefaultLeavesTheOtherWarmBenchmarks() {
        assertThat(contests("-e SearchBenchmark"))
                .map(contest -> contest.job().shortName())
                .containsExactly("LookaheadBenchmark.node", "MoveBenchmark.move", "PlayoutBenchmark.step");
    }

    @Test
    void aLargeFileIsTimedInSamplesThatGrowWhereAFewBoardsCostMost() {
        List<Board> alike = Workload.UNIFORM.boards(8, 1).limit(5000).toList();
        assertThat(new ParameterGrid(request("", alike), List.of())
                        .contests()
                        .get(0)
                        .repeatsPerPass())
                .isEqualTo(128);

        List<Board> mixed = new ArrayList<>(Collections.nCopies(4950, Board.of(new long[8][8])));
        mixed.addAll(alike.subList(0, 50));
        Contest pruned = new ParameterGrid(request("-p search=pruned -p depth=7", mixed), List.of())
                .contests()
                .get(0);
        assertThat(pruned.boards().batch(0))
                .filteredOn(board -> board.largest() > 0)
                .hasSizeGreaterThan(10);
    }

    @Test
    void aKernelSitsOutIfAnyBoardIsPastItsLimitsEvenOneThatIsInNoSample() {
        List<Board> boards =
                new ArrayList<>(Workload.PLAYED.boards(4, 1).limit(20_000).toList());
        Board tooLarge = Board.parse("4  32768 32768 0 0  0 0 0 0  0 0 0 0  0 0 0 0");
        boards.add(tooLarge);
        Contest contest =
                new ParameterGrid(request("", boards), List.of()).contests().get(0);
        assertThat(contest.boards().batch(0)).doesNotContain(tooLarge);
        var fits = new PrecheckJvm(
                        List.of(KernelSpec.of(Kernels.named("table"))), Map.of(contest.job(), contest.boards()))
                .run();
        assertThat(fits.get("table").values()).singleElement().isInstanceOf(Fit.Skipped.class);
    }

    @Test
    void aFailureIsSavedWithoutWhatTheKernelSaid() {
        String said = "hunter2 does not open {/home/kim lee/in.txt}";
        Map<RuntimeException, String> saved = Map.of(
                new IllegalStateException(said), "it threw java.lang.IllegalStateException",
                new BadInputException(said), "it cannot do the job");
        saved.forEach((thrown, failure) -> {
            String reason = ForkFailures.of(thrown).getMessage();
            assertThat(reason).endsWith(said);
            assertThat(Plan.failed(Conditions.UNKNOWN, reason).failure()).isEqualTo(failure);
        });
    }

    @Test
    void aKernelForOneSizeIsTimedAtThatSize() {
        KernelSpec mine = new KernelSpec(
                "Mine",
                new KernelPath("", "Mine.java", List.of(), "a hash"),
                "Mine",
                new KernelSpec.Sizes(4, 4),
                Set.of());
        assertThat(new ParameterGrid(request(""), List.of(mine)).contests())
                .map(contest -> contest.job().param("size"))
                .containsExactly("4");
    }

    @Test
    void theUsersBoardsMakeAJobForEachSizeThatIsTimedInWholePasses() {
        List<Board> own =
                Stream.of("2 2 0 0 2", "1 2", "2 4 4 0 0").map(Board::parse).toList();
        List<Contest> jobs = new ParameterGrid(request("", own), List.of()).contests();
        assertThat(jobs)
                .map(one -> one.job().param("size") + ": " + one.repeatsPerPass())
                .containsExactly("1: 1", "2: 2");
        assertThat(jobs.get(1).boards().batch(7)).containsExactly(own.get(0), own.get(2));
        Job fewer = new ParameterGrid(request("", own.subList(0, 2)), List.of())
                .contests()
                .get(0)
                .job();
        assertThat(fewer.param("workload"))
                .startsWith("boards-")
                .isNotEqualTo(jobs.get(0).job().param("workload"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -p workload=x        | unknown workload 'x'; choose from uniform, sparse, merging, played
            -p search=x          | unknown search 'x'; choose from dfs, bfs, pruned
            -p kernal=flag       | unknown parameter 'kernal'; choose from depth, kernel, search, seed, size, workload
            -p=pace=1            | unknown parameter 'pace'
            Move -p depth=3      | unknown parameter 'depth'
            -p size=65           | -p size=65 is not in 1 to 64
            -p depth=x           | -p depth=x is not a whole number
            slove                | no benchmark or command matches 'slove'
            -e Benchmark         | no benchmark is left after -e
            (                    | '(' is not a regular expression
            --quik               | quik is not a recognized option
            Cold -f 0            | a cold search needs a new JVM
            Cold -bm avgt        | a cold search needs a new JVM that does nothing else, which rules out -bm
            Cold -bs 5           | rules out -bs
            Cold -t 2            | rules out -t
            Cold -wm BULK        | rules out -wm
            -l *Search*          | '*Search*' is not a regular expression
            -wmb Move            | JMH gives a warm-up benchmark no parameters
            -tg 1,1              | no benchmark is a group of methods
            """)
    void refusesBeforeAnythingRuns(String args, String message) {
        assertThatThrownBy(() -> contests(args))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "-f 2, warm-up until steady then 3 x 150 ms",
        "-w 1s, warm-up 4 x 1000 ms and until steady then 3 x 150 ms",
        "-i 5 -r 1s -wi 2 -w 300ms, warm-up 2 x 300 ms then 5 x 1000 ms",
        "Cold -wi 5 -i 5, warm-up 0 x one call then 1 x one call"
    })
    void aForkWarmsUpUntilSteadyUnlessToldHowLong(String args, String pace) {
        assertThat(PaceText.of(contests(args).get(0).pace())).isEqualTo(pace);
    }
}
