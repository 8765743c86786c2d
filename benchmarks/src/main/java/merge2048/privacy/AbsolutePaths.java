package merge2048.privacy;

import java.util.regex.Pattern;
import merge2048.input.Printable;

/** Hides absolute paths, which tell a user's name and the layout of their disk. */
public final class AbsolutePaths {
    /** The start of the text, or a space or a mark that may stand before a path. */
    private static final String START = "(?<![^\\s=:;,|'\"`(\\[{<])";

    /** A slash or a backslash, perhaps after {@code C:} or {@code ~}. */
    private static final String ROOT = "([A-Za-z]:|~)?[/\\\\]";

    /** All up to the next space, without the punctuation of the sentence around it. */
    private static final String REST = "\\S*[^\\s,.:;'\"`)\\]}>]";

    /**
     * The path goes on after a space, if the next word holds a slash or a backslash too, and is no {@code name=value}.
     */
    private static final String AFTER_SPACES = "( [^\\s=/\\\\]+[/\\\\]" + REST + ")*";

    private static final Pattern PATH = Pattern.compile(START + ROOT + REST + AFTER_SPACES);

    private AbsolutePaths() {}

    /** Also removes control characters. */
    public static String hideIn(String text) {
        return PATH.matcher(Printable.of(text)).replaceAll("<path>");
    }
}
