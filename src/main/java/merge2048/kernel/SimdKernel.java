package merge2048.kernel;

import java.util.Optional;
import java.util.Set;

/**
 * A kernel that uses the Vector API. Only its workspace may touch that API. The kernel itself then loads in a JVM without
 * the module, and can say why it cannot run there.
 */
abstract class SimdKernel extends BuiltInKernel {
    private static final boolean HAS_MODULE = hasModule();

    SimdKernel(String name, String idea) {
        super(name, idea);
    }

    /** Not by {@code findModule}, whose streams would cost a short program 10 ms when the module is missing. */
    private static boolean hasModule() {
        for (Module module : ModuleLayer.boot().modules()) {
            if (module.getName().equals("jdk.incubator.vector")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Set<JvmNeed> needs() {
        return Set.of(JvmNeed.VECTOR_API);
    }

    @Override
    public final Optional<String> unavailable() {
        return HAS_MODULE ? Optional.empty() : Optional.of("needs the JVM flag " + JvmNeed.VECTOR_API.flag());
    }

    @Override
    public final Workspace open(int size, int slots) {
        if (!HAS_MODULE) {
            throw new IllegalStateException(
                    "kernel " + name() + " " + unavailable().orElseThrow());
        }
        return openWithModule(size, slots);
    }

    abstract Workspace openWithModule(int size, int slots);
}
