package merge2048.search;

import java.util.ArrayList;
import java.util.List;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.kernel.KernelAgreementTest;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;

/** Reads back every board that a search has a kernel produce, and every board whose largest tile it asks for. */
final class Spy implements MergeKernel {
    final List<Board> moved = new ArrayList<>();
    final List<Board> leaves = new ArrayList<>();
    private final MergeKernel kernel;

    Spy(MergeKernel kernel) {
        this.kernel = kernel;
    }

    @Override
    public int width() {
        return kernel.width();
    }

    @Override
    public Workspace open(int size, int slots) {
        return new ForwardingWorkspace(kernel.open(size, slots)) {
            @Override
            public void move(int from, int to, Direction direction) {
                real.move(from, to, direction);
                note(to, moved);
            }

            @Override
            public void moveEach(int from, int to, Direction[] directions) {
                real.moveEach(from, to, directions);
                note(to, moved);
            }

            @Override
            public long largest(int slot) {
                note(slot, leaves);
                return real.largest(slot);
            }

            private void note(int slot, List<Board> seen) {
                for (int lane = 0; lane < width(); lane++) {
                    seen.add(KernelAgreementTest.read(real, size, slot, lane));
                }
            }
        };
    }
}
