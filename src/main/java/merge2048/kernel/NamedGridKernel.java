package merge2048.kernel;

import merge2048.board.Direction;

/** Names a textbook kernel from outside, so that a copy of its file goes by the name of its own class. */
final class NamedGridKernel extends BuiltInKernel implements GridKernel {
    private final GridKernel kernel;

    NamedGridKernel(String name, String idea, GridKernel kernel) {
        super(name, idea);
        this.kernel = kernel;
    }

    @Override
    public void move(int[][] tiles, Direction direction) {
        kernel.move(tiles, direction);
    }
}
