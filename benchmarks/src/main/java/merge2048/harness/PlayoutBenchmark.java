package merge2048.harness;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.SplittableRandom;
import merge2048.board.Direction;
import merge2048.kernel.Game;
import merge2048.search.Search;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One operation is one attempted move of a random game, as in a Monte Carlo player: with the new tile, the test for the end
 * of the game, and then its score and a new start. Every kernel plays the very same games.
 */
@OutputTimeUnit(NANOSECONDS)
public class PlayoutBenchmark extends KernelBenchmark {
    private static final Direction[] DIRECTIONS = Direction.values();

    @Param("4")
    int size;

    Game game;
    private SplittableRandom random;
    private long totalScore;

    @Setup
    public void setUp() {
        Assignment assignment = assignment("played", size, Search.MAX_DEPTH);
        game = new Game(checked(assignment.kernel().create(), assignment.pool().boards()), size);
        random = new SplittableRandom(seed);
        restart();
    }

    @Benchmark
    public long step() {
        if (game.move(DIRECTIONS[random.nextInt(4)])) {
            game.placeRandom(random);
            if (game.isOver()) {
                totalScore += game.score();
                restart();
            }
        }
        return totalScore;
    }

    private void restart() {
        game.clear();
        for (int tiles = Math.min(2, size * size); tiles > 0; tiles--) {
            game.placeRandom(random);
        }
    }
}
