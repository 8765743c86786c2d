package merge2048.cli;

import java.io.PrintStream;

/** A status, which may have several lines. On a terminal each replaces the last. A log gets each that differs from the last. */
final class StatusLine {
    private static final String WRAPPING_OFF = "\033[?7l";
    private static final String WRAPPING_ON = "\033[?7h";
    private static final String LINE_UP = "\033[A";
    private static final String ERASE_DOWNWARD = "\033[J";

    private final PrintStream out;
    private final boolean redraws;
    private int linesShown;
    private String lastLogged = "";

    StatusLine(PrintStream out, boolean redraws) {
        this.out = out;
        this.redraws = redraws;
    }

    boolean redraws() {
        return redraws;
    }

    void show(String text) {
        if (!redraws) {
            if (!text.equals(lastLogged)) {
                out.println(text);
            }
            lastLogged = text;
            return;
        }
        clear();
        out.print(WRAPPING_OFF + text + WRAPPING_ON); // so that the number of lines is known on a narrow terminal too
        linesShown = (int) text.lines().count();
    }

    void clear() {
        if (linesShown > 0) {
            out.print("\r" + LINE_UP.repeat(linesShown - 1) + ERASE_DOWNWARD);
            linesShown = 0;
        }
    }
}
