package merge2048.cli;

import java.util.List;
import java.util.Optional;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.input.Contestants;
import merge2048.input.Failure;
import merge2048.input.Guard;
import merge2048.kernel.MergeKernel;
import merge2048.run.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Check kernels against the rules.",
        footer = "Example: java -jar benchmarks.jar verify --kernel-path MyKernel.java")
final class VerifyCommand extends KernelCommand {
    @Option(names = "--kernel", split = ",", paramLabel = "NAME", description = "Default: all of them.")
    private List<String> names = List.of(Contestants.ALL);

    @Override
    boolean usesVector() {
        return true;
    }

    @Override
    public Integer call() {
        int exit = 0;
        for (MergeKernel kernel : kernels.load().named(names)) {
            try {
                exit |= Guard.blame(kernel.name(), () -> passes(kernel)) ? 0 : 1;
            } catch (Failure failure) {
                Terminal.say("error: " + failure.getMessage());
                exit = 1;
            }
        }
        return exit;
    }

    private boolean passes(MergeKernel kernel) {
        Optional<String> unavailable = kernel.unavailable();
        if (unavailable.isPresent() && names.contains(Contestants.ALL)) {
            Terminal.say("skipped: kernel " + kernel.name() + " " + unavailable.get());
            return true;
        }
        Optional<Mismatch> mismatch = KernelCheck.check(kernel);
        System.out.print(mismatch.map(Mismatch::toString).orElse(kernel.name() + ": ok\n"));
        return mismatch.isEmpty();
    }
}
