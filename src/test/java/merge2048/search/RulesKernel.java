package merge2048.search;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** The rules as a kernel of any width. */
record RulesKernel(int width) implements MergeKernel {
    @Override
    public Workspace open(int size, int slots) {
        Board[][] lanes = new Board[slots][width];
        return new Workspace() {
            @Override
            public void load(int slot, List<Board> boards) {
                Arrays.setAll(lanes[slot], lane -> boards.get(lane % boards.size()));
            }

            @Override
            public void move(int from, int to, Direction direction) {
                Arrays.setAll(lanes[to], lane -> Rules.move(lanes[from][lane], direction));
            }

            @Override
            public void moveEach(int from, int to, Direction[] directions) {
                Arrays.setAll(lanes[to], lane -> Rules.move(lanes[from][lane], directions[lane]));
            }

            @Override
            public long tile(int slot, int lane, int row, int column) {
                return lanes[slot][lane].tile(row, column);
            }

            @Override
            public long largest(int slot) {
                return Arrays.stream(lanes[slot])
                        .mapToLong(Board::largest)
                        .max()
                        .orElseThrow();
            }
        };
    }
}
