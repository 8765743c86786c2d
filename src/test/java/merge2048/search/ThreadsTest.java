package merge2048.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.board.Workload;
import merge2048.check.Rules;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Most of these make a {@link Team} themselves, to get several threads on any machine. */
class ThreadsTest {
    private static final MergeKernel SWAR = Kernels.named("swar");
    private static final MergeKernel ONEPASS = Kernels.named("onepass");
    private static final Board BOARD =
            Workload.UNIFORM.boards(12, 1).findFirst().orElseThrow();

    @ParameterizedTest
    @EnumSource(Search.class)
    void theAnswerIsTheSameAtAnyThreadCount(Search search) {
        for (Workload workload : Workload.values()) {
            Board board = workload.boards(10, 2).findFirst().orElseThrow();
            for (int depth : new int[] {0, 1, 5, 8}) {
                long answer = Search.DFS.solve(SWAR, board, depth);
                for (int threads : new int[] {1, 2, 5, Integer.MAX_VALUE}) {
                    assertThat(search.solve(SWAR, board, depth, threads)).isEqualTo(answer);
                }
                assertThat(new Team(search, ONEPASS, board, depth, 5).solve()).isEqualTo(answer);
            }
        }
    }

    /** Each thread drops the boards that it has seen, and trusts the others with the parts that they claimed. */
    @Test
    void threadsThatPruneLoseNothingBetweenThem() {
        int shared = 0;
        for (Board board : Workload.UNIFORM.boards(5, 3).limit(60).toList()) {
            Watched kernel = new Watched(() -> {});
            assertThat(new Team(Search.PRUNED, kernel, board, 7, 3).solve())
                    .isEqualTo(Search.DFS.solve(SWAR, board, 7));
            shared += kernel.threads.size() > 1 ? 1 : 0;
        }
        assertThat(shared).isGreaterThan(20);
    }

    @ParameterizedTest
    @EnumSource(names = {"DFS", "BFS"})
    void aFullSearchStillReadsEveryLeafOnce(Search search) {
        Watched kernel = new Watched(() -> {});
        assertThat(new Team(search, kernel, BOARD, 7, 3).solve()).isEqualTo(search.solve(SWAR, BOARD, 7));
        assertThat(kernel.largestCalls).hasValue(1 << 14);
        assertThat(kernel.threads).hasSize(3).filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @ParameterizedTest
    @EnumSource(Search.class)
    void aKernelsExceptionOnAnotherThreadReachesTheCaller(Search search) {
        Thread caller = Thread.currentThread();
        Watched kernel = new Watched(() -> {
            if (!Thread.currentThread().equals(caller)) {
                throw new ArithmeticException("planted");
            }
        });
        assertThatThrownBy(() -> new Team(search, kernel, BOARD, 8, 3).solve())
                .isInstanceOf(ArithmeticException.class)
                .hasMessage("planted");
        assertThat(kernel.threads).filteredOn(Thread::isAlive).containsExactly(caller);
    }

    @Test
    void anErrorOnTheCallersThreadEndsTheOthers() {
        Thread caller = Thread.currentThread();
        CountDownLatch othersRun = new CountDownLatch(1);
        Watched kernel = new Watched(() -> {
            if (!Thread.currentThread().equals(caller)) {
                othersRun.countDown();
            } else if (othersRun.getCount() == 0) {
                throw new StackOverflowError("planted");
            }
        });
        assertThatThrownBy(() -> new Team(Search.DFS, kernel, BOARD, 12, 2).solve())
                .isInstanceOf(StackOverflowError.class);
        assertThat(kernel.threads).hasSize(2).filteredOn(Thread::isAlive).containsExactly(caller);
        assertThat(kernel.largestCalls).hasValueLessThan(1 << 23);
    }

    @Test
    void anInterruptIsLeftForTheCaller() {
        long answer = Search.DFS.solve(SWAR, BOARD, 10);
        Thread.currentThread().interrupt();
        long found = new Team(Search.DFS, SWAR, BOARD, 10, 3).solve();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(found).isEqualTo(answer);
    }

    @Test
    void aSmallSearchStartsNoThread() {
        Watched kernel = new Watched(() -> {});
        Search.DFS.solve(kernel, BOARD, 4, 8);
        Search.PRUNED.solve(kernel, Board.parse("2  2 4  8 16"), 12, 8);
        assertThat(kernel.threads).containsExactly(Thread.currentThread());
    }

    @Test
    void refusesWhatOneThreadRefuses() {
        assertThatThrownBy(() -> Search.DFS.solve(SWAR, BOARD, 5, 0))
                .hasMessage("a search needs 1 thread or more, not 0");
        assertThatThrownBy(() -> Search.DFS.solve(SWAR, BOARD, 13, 2)).hasMessage("depth 13 is not in 0 to 12");
        assertThatThrownBy(() -> Search.DFS.solve(Kernels.named("table"), BOARD, 5, 2))
                .isInstanceOf(BadInputException.class);
    }

    @ParameterizedTest
    @EnumSource(Search.class)
    void aKernelThatIsNotDeclaredThreadSafeStaysOnTheCallersThread(Search search) {
        Scratch kernel = new Scratch();
        assertThat(search.solve(kernel, BOARD, 6, 4)).isEqualTo(search.solve(SWAR, BOARD, 6));
        assertThat(kernel.threads).containsExactly(Thread.currentThread());
    }

    @Test
    void builtInKernelsKeepTheirThreads() {
        assertThat(Kernels.all()).allMatch(MergeKernel::isThreadSafe);
    }

    /** Keeps its scratch memory in a field. */
    private static final class Scratch implements merge2048.kernel.GridKernel {
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        private Board moved;

        @Override
        public void move(int[][] tiles, Direction direction) {
            threads.add(Thread.currentThread());
            moved = Rules.move(Board.of(tiles), direction);
            for (int cell = 0; cell < tiles.length * tiles.length; cell++) {
                int row = cell / tiles.length;
                int column = cell % tiles.length;
                tiles[row][column] = (int) moved.tile(row, column);
            }
        }
    }

    /** Notes the threads that use onepass. Its first reads are slow, so that a team always starts its other threads. */
    private static final class Watched implements MergeKernel {
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();
        final AtomicInteger largestCalls = new AtomicInteger();
        private final Runnable onUse;

        Watched(Runnable onUse) {
            this.onUse = onUse;
        }

        @Override
        public boolean isThreadSafe() {
            return true;
        }

        @Override
        public Workspace open(int size, int slots) {
            threads.add(Thread.currentThread());
            onUse.run();
            return new ForwardingWorkspace(ONEPASS.open(size, slots)) {
                @Override
                public void move(int from, int to, Direction direction) {
                    onUse.run();
                    real.move(from, to, direction);
                }

                @Override
                public long largest(int slot) {
                    if (largestCalls.incrementAndGet() < 30) {
                        LockSupport.parkNanos(300_000);
                    }
                    return real.largest(slot);
                }
            };
        }
    }
}
