package merge2048.cli;

import java.util.concurrent.Callable;
import merge2048.run.Jvm;
import picocli.CommandLine.Mixin;

/** A command that runs kernels in its own JVM. */
abstract class KernelCommand implements Callable<Integer> {
    @Mixin
    final KernelPaths kernels = new KernelPaths();

    /** Whether it will use a library kernel that needs the vector module. */
    abstract boolean usesVector();

    /** A user's kernel may need the module too. */
    final boolean needsChild() {
        return (usesVector() || !kernels.paths.isEmpty()) && Jvm.lacksVector();
    }
}
