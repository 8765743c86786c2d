package merge2048.fork;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import merge2048.kernel.Kernels;
import merge2048.plan.Contestant;
import merge2048.plan.Pace;
import merge2048.plan.Task;
import merge2048.plugin.KernelSpec;
import merge2048.plugin.Roster;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.AverageTimeResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.IterationResultMetaData;
import org.openjdk.jmh.results.ResultRole;
import org.openjdk.jmh.runner.IterationType;
import org.openjdk.jmh.runner.WorkloadParams;
import org.openjdk.jmh.runner.options.TimeValue;

class TurnsTest {
    private static final long MILLI = 1_000_000;
    private static final IterationParams ITERATION =
            new IterationParams(IterationType.MEASUREMENT, 1, TimeValue.milliseconds(20), 1);
    private static final BenchmarkParams PARAMS = new BenchmarkParams(
            "b",
            "b",
            true,
            1,
            new int[] {1},
            List.of(),
            1,
            0,
            ITERATION,
            ITERATION,
            org.openjdk.jmh.annotations.Mode.AverageTime,
            new WorkloadParams(),
            MILLISECONDS,
            1,
            "java",
            List.of(),
            "",
            "",
            "",
            "",
            TimeValue.NONE);

    private static Turn turn(long operations, long workMillis, long jitMillis) {
        IterationResult result =
                new IterationResult(PARAMS, ITERATION, new IterationResultMetaData(operations, operations));
        result.addResult(new AverageTimeResult(ResultRole.PRIMARY, "b", operations, workMillis * MILLI, MILLISECONDS));
        return new Turn(result, workMillis * MILLI, jitMillis * MILLI, 0);
    }

    private static List<Turn> turns(int count, Turn turn, List<Turn> after) {
        return Stream.concat(Collections.nCopies(count, turn).stream(), after.stream())
                .toList();
    }

    private static List<Turn> quiet(int count) {
        return turns(count, turn(200, 20, 1), List.of());
    }

    @Test
    void aForksScoreIsItsTotalTimeOverItsTotalOperations() {
        JmhOptions options = JmhOptions.parse(List.of());
        Task task = options.selection(false).tasks(new Roster(List.of()), null).get(0);
        Contestant contestant =
                new Contestant(KernelSpec.of(Kernels.named("flag")), new JavaRuntime("", new Jvm("java", List.of())));
        ForkRecipe recipe =
                new ForkRecipe(options, task, contestant, Pace.of(task, 1, options.wishes(), false, true), 0);
        Timing timing = Timing.of(
                recipe, List.of(), List.of(List.of(turn(1, 30, 0), turn(9, 20, 0)), List.of(turn(10, 20, 0))), false);
        assertThat(timing.measured().getIterationResults())
                .map(iteration -> iteration.getPrimaryResult().getScore())
                .containsExactly(5.0, 2.0);
        assertThat(timing.score()).isEqualTo(3.5);
    }

    @Test
    void aForkIsSteadyOnceItsJitHasBeenQuietForAWhile() {
        assertThat(Steadiness.isSteady(turns(20, turn(10, 20, 15), quiet(10)))).isFalse();
        assertThat(Steadiness.isSteady(turns(20, turn(10, 20, 15), quiet(15)))).isTrue();
    }

    /** The Vector API before the JIT is done: one operation a turn, at a steady speed, with a starved compiler. */
    @Test
    void aSlowPlateauIsNotSteady() {
        assertThat(Steadiness.isSteady(turns(20, turn(1, 30, 3), List.of()))).isFalse();
        assertThat(Steadiness.isSteady(turns(200, turn(1, 30, 10), List.of()))).isFalse();
        assertThat(Steadiness.hasReachedCap(turns(200, turn(1, 30, 10), List.of())))
                .isTrue();
    }

    @Test
    void aForkThatIsStillFillingItsHeapIsNotSteady() {
        Turn filling = new Turn(turn(200, 20, 0).result(), 20 * MILLI, 0, 5 << 20);
        assertThat(Steadiness.isSteady(turns(30, filling, quiet(5)))).isFalse();
        assertThat(Steadiness.isSteady(turns(30, filling, quiet(15)))).isTrue();
    }

    @Test
    void oneLongOperationAfterTheSetUpIsEnough() {
        assertThat(Steadiness.isSteady(List.of(turn(1, 2000, 500)))).isFalse();
        assertThat(Steadiness.isSteady(List.of(turn(1, 2000, 500), turn(1, 2000, 20))))
                .isTrue();
    }

    @Test
    void aForkIsColdIfTheJitStillSpedItUp() {
        List<Turn> speedingUp = turns(10, turn(1, 20, 15), quiet(20));
        assertThat(Steadiness.wasCold(List.of(), speedingUp)).isTrue();
        assertThat(Steadiness.wasCold(quiet(20), speedingUp)).isTrue();
        assertThat(Steadiness.wasCold(quiet(20), turns(10, turn(200, 20, 15), quiet(20))))
                .isFalse(); // it compiled other code
        assertThat(Steadiness.wasCold(quiet(5), quiet(30))).isFalse();
    }

    @Test
    void savedFlagsAndFailuresNameNoPathAndNoUser() {
        String user = System.getProperty("user.name");
        assertThat(Machine.shareable(
                        List.of("-Xmx1g", "-javaagent:/home/a b/x.jar=on", "-Dd=C:\\Users\\a", "-Dwho=" + user)))
                .containsExactly("-Xmx1g", "-javaagent:<path>=on", "-Dd=<path>", "-Dwho=<name>");
        assertThat(Machine.shareable("it threw IOException: /home/a/x (gone) / by zero"))
                .isEqualTo("it threw IOException: <path> (gone) / by zero");
    }
}
