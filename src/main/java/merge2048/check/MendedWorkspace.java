package merge2048.check;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.Workspace;

/** A kernel's workspace with one {@link Slip} made good. Any other wrong move still shows. */
record MendedWorkspace(Workspace boards, int size, int width, Slip slip) implements Workspace {
    @Override
    public void move(int from, int to, Direction direction) {
        mend(from, to, Collections.nCopies(width, direction), () -> boards.move(from, to, direction));
    }

    @Override
    public void moveEach(int from, int to, Direction[] directions) {
        mend(from, to, List.of(directions), () -> boards.moveEach(from, to, directions));
    }

    private void mend(int from, int to, List<Direction> directions, Runnable move) {
        switch (slip) {
            case OLD_TILES -> {
                boards.load(to, List.of(Board.of(new long[size][size])));
                move.run();
            }
            case NEW_TILE -> moveWithoutNewTile(to, byTheRules(from, directions), move);
        }
    }

    private List<Board> byTheRules(int from, List<Direction> directions) {
        return IntStream.range(0, width)
                .mapToObj(lane -> Rules.move(Board.of(read(from, lane)), directions.get(lane)))
                .toList();
    }

    /** A move that leaves no empty cell is not played, since the kernel might then throw, or look for one forever. */
    private void moveWithoutNewTile(int to, List<Board> right, Runnable move) {
        if (right.stream().anyMatch(board -> Position.of(board).isFull())) {
            boards.load(to, right);
            return;
        }
        move.run();
        boolean anyNewTile = false;
        boolean otherwiseRight = true;
        for (int lane = 0; lane < width; lane++) {
            long[][] actual = read(to, lane);
            anyNewTile |= removeOneNewTile(actual, right.get(lane));
            otherwiseRight &= Arrays.deepEquals(actual, Grids.of(right.get(lane)));
        }
        if (anyNewTile && otherwiseRight) {
            boards.load(to, right);
        }
    }

    /** Tells whether there was one: a 2 or a 4, as in the real game, in a cell that should be empty. */
    private boolean removeOneNewTile(long[][] actual, Board right) {
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                long tile = actual[row][column];
                if (right.tile(row, column) == 0 && (tile == 2 || tile == 4)) {
                    actual[row][column] = 0;
                    return true;
                }
            }
        }
        return false;
    }

    private long[][] read(int slot, int lane) {
        return Grids.of(size, (row, column) -> boards.tile(slot, lane, row, column));
    }

    @Override
    public void load(int slot, List<Board> batch) {
        boards.load(slot, batch);
    }

    @Override
    public long tile(int slot, int lane, int row, int column) {
        return boards.tile(slot, lane, row, column);
    }

    @Override
    public long largest(int slot) {
        return boards.largest(slot);
    }

    @Override
    public boolean mayTotal(int slot, long least, long total) {
        return boards.mayTotal(slot, least, total);
    }
}
