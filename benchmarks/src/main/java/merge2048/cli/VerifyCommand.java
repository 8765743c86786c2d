package merge2048.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.errors.Failure;
import merge2048.input.Choices;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import merge2048.usercode.judge.ProgramCheck;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.kernels.KnownKernels;
import merge2048.usercode.kernels.Watchdog;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Programs;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Check kernels, or whole programs, against the rules.",
        footer = "Example (runs with your rights): java -jar benchmarks.jar verify --program a.py")
final class VerifyCommand extends KernelCommand {
    @Option(names = "--program", paramLabel = "PROGRAM", description = "[LABEL=] a .java, .py, .c, .cpp or a command.")
    private List<String> programArguments = new ArrayList<>();

    @Option(names = "--depth", paramLabel = "N", description = "The most moves that a program makes. Default: 5.")
    private @Nullable Integer depth;

    @Option(names = "--time", paramLabel = "DURATION", description = "How long to try each program. Default: 15s.")
    private @Nullable String time;

    /** A program needs a temporary folder, and a JVM that ends its processes whatever happens. */
    @Override
    boolean needsSecondJvm() throws IOException {
        return !programArguments.isEmpty() || super.needsSecondJvm();
    }

    @Override
    int run(@Nullable SecondJvm secondJvm) throws IOException, InterruptedException {
        ProgramCheck check = programCheck();
        List<Program> programs =
                programArguments.isEmpty() ? List.of() : Programs.of(programArguments, compiler(secondJvm));
        boolean allPass = true;
        boolean broughtNothing = kernelPaths.isEmpty() && programs.isEmpty();
        for (KernelSpec kernel : kernels(secondJvm, broughtNothing ? KnownKernels::all : KnownKernels::added)) {
            allPass &= passes(kernel);
        }
        for (Program program : programs) {
            ProgramCheck.Finding finding = check.check(program, Terminal::status);
            Terminal.print(finding.text());
            allPass &= finding.passed();
        }
        return allPass ? 0 : 1;
    }

    private ProgramCheck programCheck() {
        if (programArguments.isEmpty() && (depth != null || time != null)) {
            throw new BadInputException((depth != null ? "--depth" : "--time") + " applies only to a --program");
        }
        int moves = Choices.within("--depth ", Objects.requireNonNullElse(depth, 5), 0, Search.MAX_DEPTH);
        return time == null
                ? new ProgramCheck(moves, Duration.ofSeconds(15), 2000)
                : new ProgramCheck(moves, Durations.parse(time), Integer.MAX_VALUE);
    }

    private boolean passes(KernelSpec spec) {
        Optional<Mismatch> mismatch;
        try {
            MergeKernel kernel = spec.createWatched();
            Optional<String> unavailable = kernel.unavailable();
            if (unavailable.isPresent() && (names.isEmpty() || names.contains(Choices.ALL))) {
                Terminal.say("skipped: kernel " + spec.name() + " " + unavailable.get());
                return true;
            }
            mismatch = Watchdog.blame(spec.name(), () -> KernelCheck.check(kernel, spec::createAfresh));
        } catch (Failure failure) {
            Terminal.say("error: " + failure.getMessage());
            return false;
        }
        Terminal.print(mismatch.map(Mismatch::toString).orElse(spec.name() + ": ok\n"));
        return mismatch.isEmpty();
    }
}
