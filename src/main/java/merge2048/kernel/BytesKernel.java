package merge2048.kernel;

/** Moves one board at a time, and as many of its lines at once as a SIMD register has bytes. {@link BytesWorkspace} does the work. */
final class BytesKernel extends SimdKernel {
    BytesKernel() {
        super("bytes", "one board, a line per byte of a SIMD register");
    }

    @Override
    public long slotBytes(int size) {
        return unavailable().isEmpty() ? BytesBoard.heapBytes(size) : super.slotBytes(size);
    }

    @Override
    Workspace openWithModule(int size, int slots) {
        return new BytesWorkspace(this, size, slots);
    }
}
