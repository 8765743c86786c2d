package merge2048.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class StopwatchTest {
    private final AtomicLong millis = new AtomicLong();
    private final Stopwatch stopwatch = new Stopwatch(millis::get, Duration.ZERO);

    @Test
    void countsTheTimeThatTheJvmRuns() {
        millis.set(300);
        assertThat(stopwatch.elapsed()).hasMillis(300);
        assertThat(stopwatch.pauses()).isZero();
    }

    @Test
    void aLateHeartbeatIsAPauseWhoseTimeDoesNotCount() {
        millis.set(300);
        stopwatch.elapsed();
        millis.addAndGet(60_000);
        assertThat(stopwatch.pauses()).isEqualTo(1);
        millis.addAndGet(200);
        assertThat(stopwatch.elapsed()).hasMillis(500);
        assertThat(stopwatch.pauses()).isEqualTo(1);
    }

    @Test
    void aClockThatIsSetBackTakesNoTimeAway() {
        millis.set(-5000);
        assertThat(stopwatch.elapsed()).isZero();
    }
}
