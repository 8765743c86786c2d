package merge2048.cli;

import java.io.IOException;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.BoardReader;
import merge2048.contest.FileErrors;
import merge2048.contest.Watchdog;
import merge2048.kernel.MergeKernel;

/** The boards of some files, one after another. Each file is opened when its turn comes; none, or {@code -}, is standard input. */
final class BoardFiles implements Iterator<Board> {
    private final Iterator<String> files;
    private String file = "";
    private Reader text = Reader.nullReader();
    private Iterator<Board> boards = Collections.emptyIterator();
    private long number;

    BoardFiles(List<String> files) {
        this.files = (files.isEmpty() ? List.of("-") : files).iterator();
    }

    @Override
    public boolean hasNext() {
        try {
            while (!boards.hasNext()) {
                if (!files.hasNext()) {
                    return false;
                }
                text.close();
                file = files.next();
                if (file.equals("-") && Terminal.isTerminal(0)) {
                    Terminal.say(
                            "waiting for boards on standard input: the size N, then N rows of tiles; Ctrl-D ends it");
                }
                text = TextFile.open(file);
                boards = new BoardReader(text, TextFile.name(file));
                number = 0;
            }
            return true;
        } catch (IOException e) {
            throw FileErrors.cannot("read", TextFile.name(file), e);
        }
    }

    @Override
    public Board next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        number++;
        return boards.next();
    }

    /** Where the last board came from, for messages. */
    String place() {
        return TextFile.name(file) + ", board " + number;
    }

    /** What to throw when a kernel has refused or fumbled the board at some place. */
    static RuntimeException failureAt(String place, MergeKernel kernel, Throwable thrown) {
        return thrown instanceof BadInputException
                ? new BadInputException(place + ": " + thrown.getMessage())
                : Watchdog.blamed(kernel.name(), thrown);
    }
}
