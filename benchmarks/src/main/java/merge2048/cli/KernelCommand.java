package merge2048.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import merge2048.board.BadInputException;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.process.Jvm;
import merge2048.usercode.SourceCompiler;
import merge2048.usercode.kernels.KernelPath;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.kernels.KnownKernels;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that runs kernels in its own JVM. */
abstract class KernelCommand extends JarCommand {
    static final String PATH_HELP = "Add your kernel: [LABEL=] a .java, folder or jar.";

    @Option(names = "--kernel", split = ",", paramLabel = "NAME", description = "Default: yours, if you bring one.")
    List<String> names = new ArrayList<>();

    @Option(names = "--kernel-path", paramLabel = "PATH", description = PATH_HELP)
    List<String> kernelPaths = new ArrayList<>();

    /** Whether it may use a built-in kernel that needs the vector module. */
    boolean mayNeedVectorModule() throws IOException {
        return true;
    }

    /** No stream or lambda here, since {@code solve} asks this before its first answer. */
    final boolean namesKernelThatNeedsVectorModule() {
        for (MergeKernel kernel : Kernels.all()) {
            if (!names.isEmpty() && kernel.name().equalsIgnoreCase(names.get(0))) {
                return kernel.needs().contains(JvmNeed.VECTOR_API);
            }
        }
        return false;
    }

    /** A user's kernel may need the module too, and its compiled classes need a temporary folder. */
    @Override
    boolean needsSecondJvm() throws IOException {
        return !kernelPaths.isEmpty() || (mayNeedVectorModule() && Jvm.lacksVectorModule());
    }

    /** The kernels that the user has named, or else the usual ones. This compiles and loads the user's own. */
    final List<KernelSpec> kernels(@Nullable SecondJvm secondJvm, Function<KnownKernels, List<KernelSpec>> usual) {
        List<KernelPath> paths =
                kernelPaths.isEmpty() ? List.of() : KernelPath.compileAll(kernelPaths, compiler(secondJvm));
        KnownKernels known = KnownKernels.load(paths);
        return names.isEmpty() ? usual.apply(known) : known.named(names);
    }

    /** The one kernel that the user has named or brought, or else null. */
    final @Nullable MergeKernel chosen(@Nullable SecondJvm secondJvm) {
        if (names.isEmpty() && kernelPaths.isEmpty()) {
            return null;
        }
        List<KernelSpec> all = kernels(secondJvm, KnownKernels::added);
        if (all.size() > 1) {
            throw new BadInputException("there are several kernels to choose from; name one with --kernel");
        }
        return all.get(0).createWatched();
    }

    static SourceCompiler compiler(@Nullable SecondJvm secondJvm) {
        return new SourceCompiler(
                requireNonNull(secondJvm).scratch(), Runtime.version().feature(), Terminal::relay);
    }
}
