package merge2048.timing;

import static merge2048.timing.SimulatedHost.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import merge2048.harness.Turn;
import org.junit.jupiter.api.Test;

class SteadinessTest {
    private static boolean isSteady(List<Turn> warmUp) {
        return Steadiness.isSteady(warmUp, false);
    }

    private static Turn turn(long operations, long millis, long jitMillis) {
        long nanos = millis * MILLI;
        return SimulatedHost.turn(operations, nanos, nanos, jitMillis * MILLI);
    }

    private static List<Turn> turns(int count, Turn turn, List<Turn> after) {
        return Stream.concat(Collections.nCopies(count, turn).stream(), after.stream())
                .toList();
    }

    private static List<Turn> quiet(int count) {
        return turns(count, turn(100, 10, 1), List.of());
    }

    @Test
    void aForkIsSteadyOnceItsJitHasBeenQuietForAWhile() {
        assertThat(isSteady(turns(20, turn(10, 10, 10), quiet(10)))).isFalse();
        assertThat(isSteady(turns(20, turn(10, 10, 10), quiet(15)))).isTrue();
    }

    /** The Vector API before the JIT is done: one operation a turn, at a steady speed, with a starved compiler. */
    @Test
    void aSlowPlateauOfABatchKernelIsNotSteady() {

        assertThat(Steadiness.isSteady(turns(20, turn(1, 30, 3), List.of()), true))
                .isFalse();
        assertThat(Steadiness.isSteady(turns(200, turn(1, 30, 10), List.of()), true))
                .isFalse();
        assertThat(Steadiness.hasTakenTooLong(turns(200, turn(1, 30, 10), List.of())))
                .isTrue();
    }

    @Test
    void aForkWhoseHeapGrowsIsNotSteady() {
        Turn growing = SimulatedHost.withGrowingHeap(turn(100, 10, 0));
        assertThat(isSteady(turns(30, growing, quiet(5)))).isFalse();
        assertThat(isSteady(turns(30, growing, quiet(15)))).isTrue();
        assertThat(Steadiness.wereWarm(turns(1, growing, quiet(15)))).isFalse();
    }

    @Test
    void oneLongOperationAfterTheSetUpIsEnough() {
        assertThat(isSteady(List.of(turn(1, 2000, 500)))).isFalse();
        assertThat(isSteady(List.of(turn(1, 2000, 500), turn(1, 2000, 20)))).isTrue();
    }
}
