package merge2048.board;

import org.jspecify.annotations.Nullable;

/**
 * A line of board text that is neither blank nor a comment. A very long line comes in pieces that share its number.
 *
 * @param number counted from 1
 * @param values its whole numbers
 * @param words how many of its fields are something else
 * @param firstWord the first of those
 */
record Line(int number, long[] values, int words, @Nullable String firstWord) {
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
