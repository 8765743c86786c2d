package merge2048.cli;

import java.util.Locale;
import merge2048.input.Printable;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.kernels.KnownKernels;
import merge2048.usercode.kernels.Watchdog;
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
        int exponent = Long.numberOfTrailingZeros(Long.highestOneBit(kernel.maxTile()));
        String limits = String.format(Locale.ROOT, "size <= %-2d  tile <= 2^%d", kernel.maxSize(), exponent);
        if (kernel.minSize() > 1) {
            limits += "  size >= " + kernel.minSize();
        }
        limits += kernel.unavailable().map(reason -> "  unavailable: " + reason).orElse("");
        return String.format("%-15s  %-45s  %s\n", kernel.name(), Printable.of(kernel.idea()), limits);
    }
}
