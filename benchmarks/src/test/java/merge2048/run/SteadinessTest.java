package merge2048.run;

import static merge2048.run.SimulatedHost.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import merge2048.timing.Steadiness;
import org.junit.jupiter.api.Test;

class SteadinessTest {
    private final Steadiness scalar = new Steadiness(false);

    private static Turn turn(long operations, long millis, long jitMillis) {
        Usage usage = new Usage(millis * MILLI, millis * MILLI, jitMillis * MILLI, 0, 0, false);
        return new Turn(operations, (double) millis * MILLI / operations, usage, "");
    }

    private static List<Turn> turns(int count, Turn turn, List<Turn> after) {
        return Stream.concat(Collections.nCopies(count, turn).stream(), after.stream())
                .toList();
    }

    private static List<Turn> quiet(int count) {
        return turns(count, turn(100, 10, 1), List.of());
    }

    @Test
    void aForksScoreIsItsTotalTimeOverItsTotalOperations() {
        assertThat(Turn.nanosPerOperation(List.of(turn(1, 30, 0), turn(9, 20, 0), turn(10, 20, 0))))
                .isEqualTo(3.5e6);
    }

    @Test
    void aForkIsSteadyOnceItsJitHasBeenQuietForAWhile() {
        assertThat(scalar.isSteady(turns(20, turn(10, 10, 10), quiet(10)))).isFalse();
        assertThat(scalar.isSteady(turns(20, turn(10, 10, 10), quiet(15)))).isTrue();
    }

    /** The Vector API before the JIT is done: one operation a turn, at a steady speed, with a starved compiler. */
    @Test
    void aSlowPlateauOfABatchKernelIsNotSteady() {
        Steadiness batches = new Steadiness(true);
        assertThat(batches.isSteady(turns(20, turn(1, 30, 3), List.of()))).isFalse();
        assertThat(batches.isSteady(turns(200, turn(1, 30, 10), List.of()))).isFalse();
        assertThat(Steadiness.hasTakenTooLong(turns(200, turn(1, 30, 10), List.of())))
                .isTrue();
    }

    @Test
    void aForkWhoseHeapGrowsIsNotSteady() {
        Turn growing = new Turn(100, 1e5, new Usage(10 * MILLI, 10 * MILLI, 0, 0, 0, true), "");
        assertThat(scalar.isSteady(turns(30, growing, quiet(5)))).isFalse();
        assertThat(scalar.isSteady(turns(30, growing, quiet(15)))).isTrue();
        assertThat(scalar.wasCold(quiet(20), turns(1, growing, quiet(15)))).isTrue();
    }

    @Test
    void oneLongOperationAfterTheSetUpIsEnough() {
        assertThat(scalar.isSteady(List.of(turn(1, 2000, 500)))).isFalse();
        assertThat(scalar.isSteady(List.of(turn(1, 2000, 500), turn(1, 2000, 20))))
                .isTrue();
    }

    @Test
    void aForkIsColdIfTheJitStillSpedItUp() {
        List<Turn> speedingUp = turns(10, turn(1, 10, 10), quiet(20));
        assertThat(scalar.wasCold(List.of(), speedingUp)).isTrue();
        assertThat(scalar.wasCold(quiet(20), speedingUp)).isTrue();
        assertThat(scalar.wasCold(quiet(20), turns(10, turn(100, 10, 10), quiet(20))))
                .as("it compiled other code")
                .isFalse();
        assertThat(scalar.wasCold(quiet(5), quiet(30))).isFalse();
    }
}
