import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** Two copies of flag that differ only in how often they scan a board for its largest tile. The gap is one scan. */
abstract class Scans implements MergeKernel {
    static final class ScansOnce extends Scans {
        @Override
        long largest(Workspace flag, int slot) {
            return flag.largest(slot);
        }
    }

    static final class ScansTwice extends Scans {
        @Override
        long largest(Workspace flag, int slot) {
            return Math.max(flag.largest(slot), flag.largest(slot));
        }
    }

    abstract long largest(Workspace flag, int slot);

    @Override
    public Workspace open(int size, int slots) {
        Workspace flag = Kernels.named("flag").open(size, slots);
        return new Workspace() {
            @Override
            public void load(int slot, List<Board> boards) {
                flag.load(slot, boards);
            }

            @Override
            public void move(int from, int to, Direction direction) {
                flag.move(from, to, direction);
            }

            @Override
            public long tile(int slot, int lane, int row, int column) {
                return flag.tile(slot, lane, row, column);
            }

            @Override
            public long largest(int slot) {
                return Scans.this.largest(flag, slot);
            }
        };
    }
}
