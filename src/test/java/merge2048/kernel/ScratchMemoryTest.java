package merge2048.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.search.Search;
import org.junit.jupiter.api.Test;

/** Kernels that do not declare themselves thread-safe are never entered by two threads at once. */
class ScratchMemoryTest {
    private static final MergeKernel FLAG = Kernels.named("flag");
    private static final Board BOARD = Workload.PLAYED.boards(4, 1).findFirst().orElseThrow();

    /** Stands for scratch memory that all instances and subclasses share. */
    private static final AtomicInteger THREADS_INSIDE = new AtomicInteger();

    private static class Scratch implements MergeKernel {
        @Override
        public Workspace open(int size, int slots) {
            useScratch();
            Workspace real = FLAG.open(size, slots);
            return new Workspace() {
                @Override
                public void load(int slot, List<Board> boards) {
                    useScratch();
                    real.load(slot, boards);
                }

                @Override
                public void move(int from, int to, Direction direction) {
                    useScratch();
                    real.move(from, to, direction);
                }

                @Override
                public long tile(int slot, int lane, int row, int column) {
                    useScratch();
                    return real.tile(slot, lane, row, column);
                }

                @Override
                public long largest(int slot) {
                    useScratch();
                    return real.largest(slot);
                }
            };
        }
    }

    private static void useScratch() {
        int inside = THREADS_INSIDE.incrementAndGet();
        Thread.yield();
        THREADS_INSIDE.decrementAndGet();
        assertThat(inside).as("threads in the scratch memory").isOne();
    }

    private static Object play(MergeKernel kernel) {
        Game game = new Game(kernel, BOARD).copy();
        SplittableRandom random = new SplittableRandom(1);
        for (int turn = 0; turn < 10 && !game.isOver(); turn++) {
            if (game.move(Direction.values()[random.nextInt(4)])) {
                game.placeRandom(random);
            }
        }
        return List.of(game.board(), game.score());
    }

    private static Object search(MergeKernel kernel) {
        return Stream.of(Search.values())
                .map(search -> search.solve(kernel, BOARD, 3))
                .toList();
    }

    @Test
    void gamesAndSearchesTakeTurnsWhateverTheInstanceOrClass() throws Exception {
        MergeKernel shared = new Scratch();
        List<MergeKernel> kernels = List.of(shared, shared, new Scratch(), new Scratch() {});
        List<Function<MergeKernel, Object>> uses = List.of(ScratchMemoryTest::play, ScratchMemoryTest::search);
        List<Callable<Boolean>> tasks = kernels.stream()
                .flatMap(kernel -> uses.stream()
                        .<Callable<Boolean>>map(use -> () -> use.apply(kernel).equals(use.apply(FLAG))))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(tasks.size());
        try {
            for (Future<Boolean> agrees : threads.invokeAll(tasks)) {
                assertThat(agrees.get()).isTrue();
            }
        } finally {
            threads.shutdown();
        }
    }
}
