package merge2048.harness;

import java.util.Optional;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.usercode.Code;
import merge2048.usercode.kernels.KernelSpec;

/**
 * A contestant's kernel, declared thread-safe, so that a user's is timed without a lock, as ours are. Each of JMH's threads
 * creates one of its own. Only the opening passes through here; moves go straight to the kernel's own workspace.
 */
class UnlockedKernel implements MergeKernel {
    private final String name;
    private final MergeKernel kernel;

    UnlockedKernel(Code code) {
        name = code.name();
        kernel = ((KernelSpec) code).create();
    }

    @Override
    public Workspace open(int size, int slots) {
        return kernel.open(size, slots);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isThreadSafe() {
        return true;
    }

    @Override
    public int width() {
        return kernel.width();
    }

    @Override
    public long maxTile() {
        return kernel.maxTile();
    }

    @Override
    public long slotBytes(int size) {
        return kernel.slotBytes(size);
    }

    @Override
    public Optional<String> sizeRefusal(int size) {
        return kernel.sizeRefusal(size).or(kernel::unavailable);
    }

    @Override
    public Optional<String> refusal(Board board, int moves) {
        return kernel.refusal(board, moves);
    }
}
