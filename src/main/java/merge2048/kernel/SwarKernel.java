package merge2048.kernel;

/**
 * Moves 64 boards at once in plain {@code long}s, one line at a time. {@link SlicedLayout} has the layout, and
 * {@link SlicedWorkspace} a worked line.
 *
 * <p>Every operation is a logic gate on 64 lanes: about 35 per cell to merge, and 15 for each stage of closing holes.
 */
final class SwarKernel extends BuiltInKernel {
    SwarKernel() {
        super("swar", "64 boards per long, bit-sliced");
    }

    @Override
    public int width() {
        return SlicedLayout.LANES;
    }

    @Override
    public long slotBytes(int size) {
        return SlicedLayout.slotBytes(size, 1);
    }

    @Override
    public Workspace open(int size, int slots) {
        return new SwarWorkspace(this, size, slots);
    }
}
