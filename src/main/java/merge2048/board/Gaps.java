package merge2048.board;

/** Where one kind of separator leaves fields of a line blank, as a spreadsheet saves cells with nothing in them. */
final class Gaps {
    /** Separators before the first field. */
    private int before;

    /** Separators since the latest field, so in the end those after the last. */
    private int after;

    private boolean between;
    private boolean anyField;

    void addSeparator() {
        after++;
    }

    void addField() {
        if (!anyField) {
            before = after;
        }
        between |= anyField && after > 1;
        anyField = true;
        after = 0;
    }

    /** How many blank fields stand at the two ends together. */
    int margins() {
        return before + after;
    }

    /** Whether this row has blank cells other than a left margin like that of the first row. */
    boolean unlike(Gaps firstRow) {
        return between || before != firstRow.before;
    }
}
