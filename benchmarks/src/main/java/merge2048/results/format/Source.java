package merge2048.results.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import merge2048.board.BadInputException;
import merge2048.results.Run;

/** The file that is being read: the line that errors name, and what the readers notice beside its results. */
final class Source {
    private static final int LONGEST_QUOTE = 40;

    private final String name;
    private final List<Run.Doubt> doubts = new ArrayList<>();
    private final SortedSet<Long> linesWithAdditions = new TreeSet<>();
    private long line = 1;

    Source(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Counted from 1. */
    long line() {
        return line;
    }

    void moveTo(long nextLine) {
        line = nextLine;
    }

    BadInputException error(String cause) {
        return new BadInputException(name + ", line " + line + ": " + cause);
    }

    static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    /** A figure on this line may not be exact. */
    void warn(String cause) {
        doubts.add(new Run.Doubt("line " + line + ": " + cause, false));
    }

    /** Any of the file's figures may not be exact. */
    void warnOfFile(String cause) {
        doubts.add(new Run.Doubt(cause, false));
    }

    /** This line shows that the file has results, or should have, which are not read. */
    void noteMissingRows(String cause) {
        doubts.add(new Run.Doubt("line " + line + ": " + cause, true));
    }

    /** This line holds something that we did not write, and that would be lost if the run were saved again. */
    void noteUsersAddition() {
        linesWithAdditions.add(line);
    }

    List<Run.Doubt> doubts() {
        return List.copyOf(doubts);
    }

    Optional<Long> firstAddition() {
        return linesWithAdditions.stream().findFirst();
    }
}
