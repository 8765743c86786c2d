package merge2048.cli;

import java.io.IOException;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.KnownKernels;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that plays a stream of boards on one kernel. */
abstract class BoardCommand extends KernelCommand {
    @Option(names = "--kernel", paramLabel = "NAME", description = "Default: yours, or else the fastest for the work.")
    @Nullable
    String kernelName;

    @Override
    boolean usesVector() throws IOException {
        return "vector".equalsIgnoreCase(kernelName);
    }

    /** The kernel that the user named, or else the one that they brought, or else null. */
    final @Nullable MergeKernel chosen(@Nullable Relaunch child) {
        if (kernelName == null && kernelPaths.isEmpty()) {
            return null;
        }
        KnownKernels known = known(child);
        List<KernelSpec> chosen = kernelName == null ? known.users() : known.named(List.of(kernelName));
        if (chosen.size() > 1) {
            throw new BadInputException("there are several kernels to choose from; name one with --kernel");
        }
        return chosen.get(0).createWatched();
    }
}
