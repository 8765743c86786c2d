package merge2048.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.input.Contestants;
import merge2048.input.Failure;
import merge2048.input.TextInput;
import merge2048.kernel.MergeKernel;
import merge2048.run.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that plays a stream of boards on one kernel. */
abstract class BoardCommand extends KernelCommand {
    @Option(names = "--kernel", paramLabel = "NAME", description = "Default: yours, or else the fastest for the work.")
    private @Nullable String kernel;

    @Override
    final boolean usesVector() {
        return "vector".equalsIgnoreCase(kernel);
    }

    /** The kernel that the user named, or else the one that they brought. */
    final Optional<MergeKernel> chosen() {
        Contestants contestants = kernels.load();
        if (kernel == null && contestants.own().size() > 1) {
            throw new BadInputException("--kernel-path brings several kernels; name one with --kernel");
        }
        return kernel == null ? contestants.own().stream().findFirst() : Optional.of(contestants.named(kernel));
    }

    static void forEachBoard(List<String> files, Consumer<Board> action) {
        for (String file : files.isEmpty() ? List.of("-") : files) {
            if (file.equals("-") && Terminal.isTerminal(0)) {
                Terminal.say("waiting for boards on standard input: the size N, then N rows of tiles; Ctrl-D ends it");
            }
            TextInput.forEachBoard(file, (board, place) -> {
                try {
                    action.accept(board);
                } catch (BadInputException e) {
                    throw new BadInputException(place + ": " + e.getMessage());
                }
                if (System.out.checkError()) {
                    throw new Failure("cannot write to standard output");
                }
            });
        }
    }
}
