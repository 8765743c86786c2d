package merge2048.board;

import java.util.Arrays;
import java.util.Random;

/** The real game, played at random: after each move that changes the board a 2 appears, or one time in ten a 4. */
final class RandomGame {
    private final int size;
    private final Random random;
    private final byte[] cells;

    RandomGame(int size, Random random) {
        this.size = size;
        this.random = random;
        cells = new byte[size * size];
        play(cells.length); // past the nearly empty opening
    }

    Board nextPosition() {
        play(size);
        return new Board(size, cells.clone());
    }

    private void play(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            if (!moveAtRandom()) {
                Arrays.fill(cells, (byte) 0); // game over: start another
            }
            int cell;
            do {
                cell = random.nextInt(cells.length);
            } while (cells[cell] != 0);
            cells[cell] = (byte) (random.nextInt(10) == 0 ? 2 : 1);
        }
    }

    private boolean moveAtRandom() {
        int first = random.nextInt(4);
        for (int i = 0; i < 4; i++) {
            if (move((first + i) % 4)) {
                return true;
            }
        }
        return false;
    }

    /** Plays the direction with this ordinal, and tells whether a tile moved. */
    private boolean move(int direction) {
        int along = direction < 2 ? size : 1;
        int across = direction < 2 ? 1 : size;
        int step = direction % 2 == 0 ? along : -along;
        boolean moved = false;
        for (int line = 0; line < size; line++) {
            int wall = line * across + (step > 0 ? 0 : (size - 1) * along);
            int target = wall;
            for (int i = 1; i < size; i++) {
                int cell = wall + i * step;
                byte tile = cells[cell];
                if (tile == 0) {
                    continue;
                }
                cells[cell] = 0;
                if (cells[target] == tile) {
                    cells[target]++;
                    target += step;
                } else {
                    target += cells[target] == 0 ? 0 : step;
                    cells[target] = tile;
                }
                moved |= cells[cell] == 0;
            }
        }
        return moved;
    }
}
