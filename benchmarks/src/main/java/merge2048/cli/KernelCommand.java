package merge2048.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import merge2048.process.Jvm;
import merge2048.usercode.KernelCompiler;
import merge2048.usercode.KnownKernels;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that runs kernels in its own JVM. */
abstract class KernelCommand extends JarCommand {
    static final String PATH_HELP = "Add your kernel: [LABEL=] a .java, folder or jar.";

    @Option(names = "--kernel-path", paramLabel = "PATH", description = PATH_HELP)
    List<String> kernelPaths = new ArrayList<>();

    /** Whether it will use a kernel of the library that needs the vector module. */
    abstract boolean usesVector() throws IOException;

    /** A user's kernel may need the module too, and its compiled classes need a temporary folder. */
    @Override
    boolean needsChild() throws IOException {
        return !kernelPaths.isEmpty() || (usesVector() && Jvm.lacksVectorModule());
    }

    /** Compiles and loads the user's kernels. */
    final KnownKernels known(@Nullable Relaunch child) {

        return KnownKernels.load(
                kernelPaths.isEmpty() ? List.of() : compiler(child).compileAll(kernelPaths));
    }

    static KernelCompiler compiler(@Nullable Relaunch child) {
        return new KernelCompiler(
                Objects.requireNonNull(child).scratch(), Runtime.version().feature(), Terminal::relay);
    }
}
