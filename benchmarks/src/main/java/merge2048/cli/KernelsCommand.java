package merge2048.cli;

import java.util.List;
import java.util.Locale;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "kernels", description = "List the kernels, with their ideas and limits.")
final class KernelsCommand extends KernelCommand {
    @Override
    boolean usesVector() {
        return true;
    }

    @Override
    int run(@Nullable Relaunch child) {
        List<KernelSpec> all = roster(child).all();
        int width =
                all.stream().mapToInt(kernel -> kernel.name().length()).max().orElseThrow();
        all.forEach(kernel -> Terminal.print(Watchdog.blame(kernel.name(), () -> line(kernel.createWatched(), width))));
        return 0;
    }

    private static String line(MergeKernel kernel, int width) {
        return String.format(
                Locale.ROOT,
                "%-" + width + "s  %-45s  size <= %-2d  tile <= 2^%d%s%s\n",
                kernel.name(),
                kernel.idea().replaceAll("\\s+", " "),
                kernel.maxSize(),
                63 - Long.numberOfLeadingZeros(kernel.maxTile()),
                kernel.minSize() > 1 ? "  size >= " + kernel.minSize() : "",
                kernel.unavailable().map(reason -> "  unavailable: " + reason).orElse(""));
    }
}
