package merge2048.kernel;

import java.util.Optional;

/**
 * Moves 64 boards at once, and as many of their lines as a SIMD register has {@code long}s. This class never touches the
 * Vector API, so it loads, and says why it cannot run, in a JVM without the module. {@link VectorWorkspace} does the
 * work.
 */
final class VectorKernel extends BuiltInKernel {
    private static final String MODULE = "jdk.incubator.vector";

    private final Optional<String> unavailable =
            ModuleLayer.boot().findModule(MODULE).isPresent()
                    ? Optional.empty()
                    : Optional.of("needs the JVM flag --add-modules=" + MODULE);

    VectorKernel() {
        super("vector", "64 boards by several lines per SIMD register");
    }

    @Override
    public int width() {
        return SlicedLayout.LANES;
    }

    @Override
    public Optional<String> unavailable() {
        return unavailable;
    }

    @Override
    public long slotBytes(int size) {
        return SlicedLayout.slotBytes(size, unavailable.isEmpty() ? VectorWorkspace.LINES : 1);
    }

    @Override
    public Workspace open(int size, int slots) {
        if (unavailable.isPresent()) {
            throw new IllegalStateException("kernel vector " + unavailable.get());
        }
        return new VectorWorkspace(this, size, slots);
    }
}
