package merge2048.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.input.BoardFiles;
import merge2048.input.Choices;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.usercode.kernels.Watchdog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "move",
        description = "Print each board after one move.",
        footer = "Example: echo 2 4 4 0 8 | java -jar benchmarks.jar move left")
final class MoveCommand extends KernelCommand {
    @Parameters(index = "0", paramLabel = "DIRECTION", description = "up, down, left or right.")
    private String direction = "";

    @Parameters(index = "1..*", paramLabel = "FILE", description = "Boards. None, or -, is standard input.")
    private List<String> files = new ArrayList<>();

    @Override
    boolean mayNeedVectorModule() {
        return namesKernelThatNeedsVectorModule();
    }

    @Override
    int run(@Nullable SecondJvm secondJvm) {
        Direction toward = Choices.pick("direction", direction, Direction.values());
        MergeKernel kernel = Objects.requireNonNullElse(chosen(secondJvm), Kernels.named("onepass"));
        BoardFiles boards = Terminal.boards(files);
        while (boards.hasNext()) {
            Board board = boards.next();
            String moved;
            try {
                moved = move(kernel, board, toward);
            } catch (RuntimeException | Error e) {
                throw Watchdog.blamedAt(boards.place(), kernel, e);
            }
            Terminal.print(moved);
        }
        return 0;
    }

    /** As text, which can also show what a wrong kernel makes. */
    private static String move(MergeKernel kernel, Board board, Direction direction) {
        kernel.refusal(board, 1).ifPresent(reason -> {
            throw new BadInputException("kernel " + kernel.name() + " " + reason);
        });
        Workspace boards = kernel.open(board.size(), 2);
        boards.load(0, List.of(board));
        boards.move(0, 1, direction);
        StringBuilder text = new StringBuilder().append(board.size());
        for (int row = 0; row < board.size(); row++) {
            for (int column = 0; column < board.size(); column++) {
                text.append(column == 0 ? '\n' : ' ').append(boards.tile(1, 0, row, column));
            }
        }
        return text.append('\n').toString();
    }
}
