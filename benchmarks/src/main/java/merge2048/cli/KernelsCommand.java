package merge2048.cli;

import java.util.List;
import java.util.Locale;
import merge2048.input.Guard;
import merge2048.kernel.MergeKernel;
import picocli.CommandLine.Command;

@Command(name = "kernels", description = "List the kernels, with their ideas and limits.")
final class KernelsCommand extends KernelCommand {
    @Override
    boolean usesVector() {
        return true;
    }

    @Override
    public Integer call() {
        List<MergeKernel> all = kernels.load().all();
        int width =
                all.stream().mapToInt(kernel -> kernel.name().length()).max().orElseThrow();
        all.forEach(kernel -> System.out.println(Guard.blame(kernel.name(), () -> line(kernel, width))));
        return 0;
    }

    private static String line(MergeKernel kernel, int width) {
        return String.format(
                Locale.ROOT,
                "%-" + width + "s  %-45s  size <= %-2d  tile <= 2^%d%s",
                kernel.name(),
                kernel.idea().replaceAll("\\s+", " "),
                kernel.maxSize(),
                63 - Long.numberOfLeadingZeros(kernel.maxTile()),
                kernel.unavailable().map(reason -> "  unavailable: " + reason).orElse(""));
    }
}
