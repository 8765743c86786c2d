package merge2048.search;

import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.Workspace;

/** Passes calls on to a real workspace, so that a test overrides only those that it watches. */
class ForwardingWorkspace implements Workspace {
    final Workspace real;

    ForwardingWorkspace(Workspace real) {
        this.real = real;
    }

    @Override
    public void load(int slot, List<Board> boards) {
        real.load(slot, boards);
    }

    @Override
    public void move(int from, int to, Direction direction) {
        real.move(from, to, direction);
    }

    @Override
    public long tile(int slot, int lane, int row, int column) {
        return real.tile(slot, lane, row, column);
    }

    @Override
    public long largest(int slot) {
        return real.largest(slot);
    }
}
