package merge2048.cli;

import java.util.Locale;
import merge2048.input.Names;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.KnownKernels;
import merge2048.usercode.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "kernels", description = "List the kernels, with their ideas and limits.")
final class KernelsCommand extends KernelCommand {
    @Override
    int run(@Nullable SecondJvm secondJvm) {
        for (KernelSpec spec : kernels(secondJvm, KnownKernels::all)) {
            Terminal.print(Watchdog.blame(spec.name(), () -> line(spec.createWatched())));
        }
        return 0;
    }

    private static String line(MergeKernel kernel) {
        String limits = String.format(Locale.ROOT, "size <= %-2d  tile <= 2^", kernel.maxSize())
                + (63 - Long.numberOfLeadingZeros(kernel.maxTile()))
                + (kernel.minSize() > 1 ? "  size >= " + kernel.minSize() : "")
                + kernel.unavailable().map(reason -> "  unavailable: " + reason).orElse("");
        return String.format("%-15s  %-45s  %s\n", kernel.name(), Names.printable(kernel.idea()), limits);
    }
}
