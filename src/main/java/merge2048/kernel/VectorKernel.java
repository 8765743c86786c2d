package merge2048.kernel;

import java.util.Set;

/** Moves 64 boards at once, and as many of their lines as a SIMD register has {@code long}s. {@link VectorWorkspace} does the work. */
final class VectorKernel extends SimdKernel {
    VectorKernel() {
        super("vector", "64 boards by several lines per SIMD register");
    }

    @Override
    public int width() {
        return SlicedLayout.LANES;
    }

    @Override
    public Set<JvmNeed> needs() {
        return Set.of(JvmNeed.VECTOR_API, JvmNeed.ALIGNED_ARRAYS);
    }

    @Override
    public long slotBytes(int size) {
        return SlicedLayout.slotBytes(size, unavailable().isEmpty() ? VectorWorkspace.LINES : 1);
    }

    @Override
    Workspace openWithModule(int size, int slots) {
        return new VectorWorkspace(this, size, slots);
    }
}
