import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import merge2048.board.Board;
import merge2048.board.BoardReader;
import merge2048.board.Direction;
import merge2048.kernel.Game;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;

/** Plays the published boards of "Super 2048" on every kernel. The argument is the folder that holds them. */
public class PublicBoards {
    public static void main(String[] args) throws IOException {
        for (MergeKernel kernel : Kernels.all()) {
            int played = 0;
            for (Direction direction : Direction.values()) {
                String name = direction.name().toLowerCase(Locale.ROOT);
                List<Board> before = read(Path.of(args[0], name + ".in"));
                List<Board> after = read(Path.of(args[0], name + ".ans"));
                for (int i = 0; i < before.size(); i++) {
                    if (before.get(i).size() <= kernel.maxSize()) {
                        Game game = new Game(kernel, before.get(i));
                        game.move(direction);
                        if (!game.board().equals(after.get(i))) {
                            throw new AssertionError(kernel.name() + " is wrong on board " + (i + 1) + " of " + name);
                        }
                        played++;
                    }
                }
            }
            System.out.println(kernel.name() + " agrees with Super 2048 on " + played + " boards");
        }
    }

    private static List<Board> read(Path file) throws IOException {
        List<Board> boards = new ArrayList<>();
        try (Reader text = Files.newBufferedReader(file)) {
            new BoardReader(text, file.toString()).forEachRemaining(boards::add);
        }
        return boards;
    }
}
