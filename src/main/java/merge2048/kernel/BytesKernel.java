package merge2048.kernel;

import java.util.Optional;

/**
 * Moves one board at a time, and as many of its lines at once as a SIMD register has bytes. This class never touches the
 * Vector API, so it loads, and says why it cannot run, in a JVM without the module. {@link BytesWorkspace} does the work.
 */
final class BytesKernel extends BuiltInKernel {
    private final Optional<String> unavailable = new VectorKernel().unavailable();

    BytesKernel() {
        super("bytes", "one board, a line in each byte of a SIMD register");
    }

    @Override
    public Optional<String> unavailable() {
        return unavailable;
    }

    @Override
    public long slotBytes(int size) {
        return unavailable.isEmpty() ? BytesBoard.heapBytes(size) : super.slotBytes(size);
    }

    @Override
    public Workspace open(int size, int slots) {
        if (unavailable.isPresent()) {
            throw new IllegalStateException("kernel bytes " + unavailable.get());
        }
        return new BytesWorkspace(this, size, slots);
    }
}
