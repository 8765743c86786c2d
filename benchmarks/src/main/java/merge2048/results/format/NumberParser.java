package merge2048.results.format;

import static merge2048.results.format.Source.quote;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads one table's numbers as any locale or spreadsheet writes them. Alone, {@code 1.234} could be two different numbers,
 * so the table's other numbers settle which mark is the decimal one.
 */
final class NumberParser {
    /** {@code 1,234.5} */
    private static final Pattern WITH_POINT = notation(",", "\\.");

    /** {@code 1.234,5} */
    private static final Pattern WITH_COMMA = notation("\\.", ",");

    /** {@code 1.234} or {@code 1,234,567}, but not {@code 5.000}, which is how a spreadsheet shows 5 with three decimals. */
    private static final Pattern GROUPED_COUNT = Pattern.compile("(?!\\d+[.,]000$)[1-9]\\d{0,2}([.,]\\d{3})+");

    private static final int LONGEST_NUMBER = 400;
    private static final String APOSTROPHES_BETWEEN_THOUSANDS = "'\u2019\u066c";
    private static final char ARABIC_DECIMAL_MARK = '\u066b';
    private static final char MINUS_SIGN = '\u2212';

    /** What sets off the decimals in a table. */
    private enum Mark {
        POINT,
        COMMA,
        /** The table groups no digits, so whichever mark a number has. */
        EITHER,
        UNKNOWN
    }

    private final Source source;
    private final Mark mark;

    /** {@code cells} are those of the table that hold measurements. */
    NumberParser(List<String> cells, CellTable.Form form, Source source) {
        this.source = source;
        mark = markOf(cells.stream().map(NumberParser::plain).toList(), form);
    }

    private static Mark markOf(List<String> numbers, CellTable.Form form) {
        if (form == CellTable.Form.PRINTED) {
            return Mark.EITHER;
        }
        boolean showsPoint = numbers.stream().anyMatch(text -> fits(WITH_POINT, text) && !fits(WITH_COMMA, text));
        boolean showsComma = numbers.stream().anyMatch(text -> fits(WITH_COMMA, text) && !fits(WITH_POINT, text));
        if (showsPoint != showsComma) {
            return showsPoint ? Mark.POINT : Mark.COMMA;
        }
        // Where commas separate the cells and no number has one, the file comes from a place that writes a point.
        boolean commasOnlySeparate =
                form == CellTable.Form.COMMAS && numbers.stream().noneMatch(text -> text.contains(","));
        return commasOnlySeparate && !showsComma ? Mark.POINT : Mark.UNKNOWN;
    }

    double parse(Column column, String cell) {
        String text = plain(cell);
        boolean fitsPoint = fits(WITH_POINT, text);
        boolean fitsComma = fits(WITH_COMMA, text);
        if (!fitsPoint && !fitsComma) {
            throw source.error(column.title() + " is " + (cell.isEmpty() ? "empty" : quote(cell) + ", not a number"));
        }
        boolean readsTwoWays = fitsPoint && fitsComma && (text.contains(".") || text.contains(","));
        boolean usesPoint = readsTwoWays ? usesPoint(column, cell) : fitsPoint;
        return Double.parseDouble(
                usesPoint ? text.replace(",", "") : text.replace(".", "").replace(',', '.'));
    }

    private boolean usesPoint(Column column, String cell) {
        return switch (mark) {
            case POINT -> true;
            case COMMA -> false;
            case EITHER -> cell.contains(".");
            case UNKNOWN ->
                throw source.error(
                        column.title() + " " + quote(cell) + " is ambiguous: its mark may set off decimals or"
                                + " thousands; save the file with more decimals");
        };
    }

    /** A whole number, in which any mark before three digits can only set off thousands. */
    long count(Column column, String cell) {
        String text = plain(cell);
        double count = GROUPED_COUNT.matcher(text).matches()
                ? Double.parseDouble(text.replaceAll("[.,]", ""))
                : parse(column, cell);
        if (count != Math.rint(count)) {
            throw source.error(column.title() + " is " + quote(cell) + ", not a whole number");
        }
        return (long) count;
    }

    /** ASCII digits and marks, without the spaces and apostrophes that group digits. */
    static String plain(String cell) {
        StringBuilder text = new StringBuilder();
        for (int c : cell.replace(ARABIC_DECIMAL_MARK, ',')
                .replace(MINUS_SIGN, '-')
                .codePoints()
                .toArray()) {
            if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else if (!Character.isSpaceChar(c) && APOSTROPHES_BETWEEN_THOUSANDS.indexOf(c) < 0) {
                text.appendCodePoint(c);
            }
        }
        return text.toString();
    }

    private static boolean fits(Pattern notation, String text) {
        return text.length() < LONGEST_NUMBER && notation.matcher(text).matches();
    }

    /** Groups of two digits are India's, as in {@code 12,34,567}. */
    private static Pattern notation(String groupMark, String decimalMark) {
        String whole = "(\\d+|[1-9]\\d{0,2}(" + groupMark + "\\d{2,3})*" + groupMark + "\\d{3})";
        String decimals = "(" + decimalMark + "\\d+)";
        String exponent = "([eE][-+]?\\d+)";
        return Pattern.compile("[-+]?(" + whole + decimals + "?|" + decimals + ")" + exponent + "?");
    }
}
