package merge2048.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.io.Failure;
import merge2048.kernel.MergeKernel;
import merge2048.plugin.KernelSpec;
import merge2048.plugin.Roster;
import merge2048.plugin.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Check kernels against the rules.",
        footer = "Example: java -jar benchmarks.jar verify --kernel-path MyKernel.java")
final class VerifyCommand extends KernelCommand {
    @Option(names = "--kernel", split = ",", paramLabel = "NAME", description = "Default: all of them, yours first.")
    private List<String> names = List.of(Roster.ALL);

    @Override
    boolean usesVector() {
        return true;
    }

    @Override
    int run(@Nullable ChildJvm child) {
        List<KernelSpec> kernels = new ArrayList<>(roster(child).named(names));
        kernels.sort(Comparator.comparing(kernel -> !kernel.isUsers()));
        int exit = 0;
        for (KernelSpec kernel : kernels) {
            exit |= passes(kernel) ? 0 : 1;
        }
        return exit;
    }

    private boolean passes(KernelSpec spec) {
        Optional<Mismatch> mismatch;
        try {
            MergeKernel kernel = spec.createWatched();
            Optional<String> unavailable = kernel.unavailable();
            if (unavailable.isPresent() && names.contains(Roster.ALL)) {
                Terminal.say("skipped: kernel " + spec.name() + " " + unavailable.get());
                return true;
            }
            mismatch = Watchdog.blame(spec.name(), () -> KernelCheck.check(kernel));
        } catch (Failure failure) {
            Terminal.say("error: " + failure.getMessage());
            return false;
        }
        Terminal.print(mismatch.map(Mismatch::toString).orElse(spec.name() + ": ok\n"));
        return mismatch.isEmpty();
    }
}
