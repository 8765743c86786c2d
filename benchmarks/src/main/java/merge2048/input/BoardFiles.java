package merge2048.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import merge2048.board.Board;
import merge2048.board.BoardReader;
import merge2048.errors.FileErrors;

/**
 * The boards of some files, one after another. Each file is opened when its turn comes; none, or {@code -}, is standard
 * input.
 */
public final class BoardFiles implements Iterator<Board> {
    private final Iterator<String> files;

    private String file = "";
    private Reader text = Reader.nullReader();
    private Iterator<Board> boards = Collections.emptyIterator();
    private long number;

    public BoardFiles(List<String> files) {
        this.files = (files.isEmpty() ? List.of("-") : files).iterator();
    }

    @Override
    public boolean hasNext() {
        try {
            while (!boards.hasNext()) {
                text.close();
                if (!files.hasNext()) {
                    return false;
                }
                file = files.next();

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
    public String place() {
        return TextFile.name(file) + ", board " + number;
    }
}
