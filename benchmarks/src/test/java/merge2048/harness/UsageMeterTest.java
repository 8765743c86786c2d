package merge2048.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class UsageMeterTest {
    private static final long WORK_NANOS = 20_000_000;

    private final ExecutorService otherThread = Executors.newSingleThreadExecutor();
    private final UsageMeter meter = new UsageMeter();

    @AfterEach
    void endTheThread() {
        otherThread.shutdown();
    }

    @Test
    void workBeforeTheFirstTurnIsNotBlamedOnTheKernel() throws Exception {
        otherThread.submit(UsageMeterTest::work).get();
        assertThat(turn().waiting().cpuNanos()).isZero();
    }

    @Test
    void workBetweenTurnsIsSeen() throws Exception {
        turn();
        otherThread.submit(UsageMeterTest::work).get();
        assertThat(turn().waiting().cpuNanos()).isGreaterThan(WORK_NANOS / 2);
    }

    private Turn turn() {
        meter.start();
        return meter.stop(new Turn.Work(1, 1, 0));
    }

    private static void work() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + WORK_NANOS;
        while (threads.getCurrentThreadCpuTime() < end) {
            Thread.onSpinWait();
        }
    }
}
