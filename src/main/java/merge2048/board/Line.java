package merge2048.board;

import org.jspecify.annotations.Nullable;

/**
 * A line of board text that is neither blank nor a comment. A very long line comes in pieces that share its number.
 *
 * @param number counted from 1
 * @param values its whole numbers
 * @param words how many of its fields are something else
 * @param firstWord the first of those
 * @param marked the empty fields that its commas and semicolons set off
 * @param tabbed the same for its tabs
 */
record Line(int number, long[] values, int words, @Nullable String firstWord, Blanks marked, Blanks tabbed) {
    /** Empty fields, as a spreadsheet saves blank cells: how many stand before the first value, and whether any between. */
    record Blanks(int before, boolean between) {
        static final Blanks NONE = new Blanks(0, false);

        /** Takes in a field that follows so many separators. */
        Blanks field(boolean first, int separators) {
            if (first) {
                return new Blanks(separators, false);
            }
            return separators > 1 ? new Blanks(before, true) : this;
        }

        /** Whether this row has blank cells other than a margin like that of the first row. */
        boolean unlike(Blanks firstRow) {
            return between || before != firstRow.before;
        }
    }

    int count() {
        return values.length;
    }

    /** Mostly words, as in "Board 1". A row with a typing mistake is mostly numbers. */
    boolean isTitle() {
        return words > values.length || (words == values.length && hasLetters());
    }

    private boolean hasLetters() {
        return firstWord != null
                && firstWord.chars().filter(Character::isLetter).count() > 1;
    }
}
