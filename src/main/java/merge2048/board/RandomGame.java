package merge2048.board;

import java.util.Random;
import merge2048.kernel.Game;
import merge2048.kernel.Kernels;

/**
 * A random player, whose positions are the {@code played} workload. Saved results depend on the order in which it draws
 * its random numbers, so it picks the cell of a new tile itself.
 */
final class RandomGame {
    private static final Direction[] DIRECTIONS = Direction.values();

    private final int size;
    private final Random random;
    private final Game game;

    RandomGame(int size, Random random) {
        this.size = size;
        this.random = random;
        // A classic kernel would leave its mark on the JIT's profile of the code that it shares with the others.
        game = new Game(Kernels.named("onepass"), size);
        play(size * size); // past the nearly empty opening
    }

    Board nextPosition() {
        play(size);
        return game.board();
    }

    private void play(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            if (!moveAtRandom()) {
                game.clear(); // game over: start another
            }
            int cell;
            do {
                cell = random.nextInt(size * size);
            } while (game.tile(cell / size, cell % size) != 0);
            game.place(cell / size, cell % size, random.nextInt(10) == 0 ? 4 : 2);
        }
    }

    private boolean moveAtRandom() {
        int first = random.nextInt(4);
        for (int i = 0; i < 4; i++) {
            if (game.move(DIRECTIONS[(first + i) % 4])) {
                return true;
            }
        }
        return false;
    }
}
