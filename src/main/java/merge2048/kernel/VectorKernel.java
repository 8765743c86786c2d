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
            hasModule() ? Optional.empty() : Optional.of("needs the JVM flag --add-modules=" + MODULE);

    /** Not by {@code findModule}, whose streams would cost a short program 10 ms when the module is missing. */
    private static boolean hasModule() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getName().equals(MODULE)) {
                return true;
            }
        }
        return false;
    }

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
