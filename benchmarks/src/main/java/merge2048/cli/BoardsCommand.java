package merge2048.cli;

import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.harness.Boards;
import merge2048.input.Choices;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "boards",
        description = "Print seeded boards: by default, the first that a run times.",
        footer = "Example: java -jar benchmarks.jar boards --size 4 --count 1 | ./a.out")
final class BoardsCommand extends JarCommand {
    private static final int DEPTH_OF_DEFAULT_RUN = 5;

    @Option(names = "--size", paramLabel = "N", description = "1 to 64. Default: 20.")
    private int size = 20;

    @Option(names = "--count", paramLabel = "N", description = "Default: 32, or more if they are small.")
    private @Nullable Long count;

    @Option(names = "--workload", paramLabel = "NAME", description = "uniform (default), sparse, merging or played.")
    private String workloadName = "uniform";

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    private long seed = 1;

    @Override
    int run(@Nullable SecondJvm secondJvm) {
        Choices.within("--size ", size, 1, Board.MAX_SIZE);
        if (count != null && count < 0) {
            throw new BadInputException("--count " + count + " is not 0 or more");
        }
        Workload workload = Choices.workload(workloadName);
        long usual = Boards.Drawn.forDepth(workload, size, seed, DEPTH_OF_DEFAULT_RUN)
                .count();
        Stream<Board> boards = workload.boards(size, seed).limit(count == null ? usual : count);
        boards.forEach(board -> Terminal.print(board.toString()));
        return 0;
    }
}
