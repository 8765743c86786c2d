package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import merge2048.board.Direction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The build gives this test a JVM with the optimising compiler, without which every vector is an object. */
class GameAllocationTest {
    private static final ThreadMXBean MEMORY = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Direction[] DIRECTIONS = Direction.values();

    /** Only a failing test waits that long for the JIT. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    static Stream<MergeKernel> kernels() {
        return Kernels.all().stream().filter(kernel -> kernel.width() == 1 && !(kernel instanceof GridKernel));
    }

    @ParameterizedTest
    @MethodSource("kernels")
    void noMethodButBoardAndCopyAllocates(MergeKernel kernel) {
        for (int size : new int[] {3, Math.min(kernel.maxSize(), 20)}) {
            Game game = new Game(kernel, size);
            Game ahead = game.copy();
            Game stranger = new Game(Kernels.named(kernel.name().equals("flag") ? "onepass" : "flag"), size);
            SplittableRandom random = new SplittableRandom(1);
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            long allocated;
            do {
                long before = MEMORY.getCurrentThreadAllocatedBytes();
                long read = play(game, ahead, stranger, random);
                allocated = MEMORY.getCurrentThreadAllocatedBytes() - before;
                assertThat(read).isPositive();
            } while (allocated > 0 && System.nanoTime() < deadline);
            assertThat(allocated).as("bytes at size %d", size).isZero();
        }
    }

    /** Calls every other method, and returns the sum of what they tell. */
    private static long play(Game game, Game ahead, Game stranger, SplittableRandom random) {
        long read = 0;
        for (int step = 0; step < 300; step++) {
            if (step == 0 || game.isOver()) {
                game.clear();
                game.place(0, 0, 2);
            } else if (game.move(DIRECTIONS[random.nextInt(4)])) {
                game.placeRandom(random);
                ahead.copyFrom(game);
                stranger.copyFrom(game);
                ahead.copyFrom(stranger);
                read += game.score() + game.emptyCells() + ahead.tile(0, 0);
            }
        }
        return read;
    }
}
