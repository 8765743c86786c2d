package merge2048.board;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a field means when it is not plain digits. A plain board never loads this class. */
final class Field {
    /** How numerical tools write a whole number: 2.0 or 2.000e+00. */
    private static final Pattern REAL = Pattern.compile("\\d+(\\.\\d+)?([eE]\\+?\\d+)?");

    /** NumPy's 2. and 2.e+00, and Java's 2L. */
    private static final Pattern LITERAL = Pattern.compile("\\d+(\\.([eE]\\+?\\d+)?|L)");

    /** 1.024 or 1'024. Thousands set off by a comma or a space arrive as several fields. */
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([.'’_]\\d{3}){1,3}");

    /** Marks for an empty cell that a rule could be drawn with too. */
    private static final Set<String> DASHES = Set.of("-", "--", "_", "__", "–", "—", "−", "─");

    private static final Set<String> OTHER_MARKS =
            Set.of(".", "..", "*", "x", "·", "•", "∙", "⋅", "×", "□", "∅", "", "none", "null", "nil");

    private static final Set<String> SPREADSHEET_ERRORS =
            Set.of("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!");

    private Field() {}

    static void addTo(Line line, String field) {
        boolean quoted = field.length() > 1 && field.startsWith("'") && field.endsWith("'");
        String text = quoted ? field.substring(1, field.length() - 1) : field;
        boolean literal = LITERAL.matcher(text).matches();
        long number = number(literal ? text.replace("L", "") : text, literal);
        if (number >= 0) {
            line.addNumber(number, quoted || literal);
        } else if (DASHES.contains(text)) {
            line.addEmpty(Line.DASH);
        } else if (OTHER_MARKS.contains(text.toLowerCase(Locale.ROOT))) {
            line.addEmpty(Line.MARK);
        } else {
            boolean rule = !isElision(field) && field.chars().allMatch(Field::drawsRules);
            line.addWord(field.length() > 24 ? field.substring(0, 24) + "..." : field, rule);
        }
    }

    /** The whole number that the text stands for, or -1. */
    private static long number(String text, boolean literal) {
        if (!text.isEmpty() && text.length() < 18 && text.chars().allMatch(Character::isDigit)) {
            return Long.parseLong(text); // the digits of any script
        }
        double real = literal || REAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
        if (real == Math.rint(real) && real < Board.MAX_TILE) {
            return (long) real;
        }
        long joined = GROUPED.matcher(text).matches() ? Long.parseLong(text.replaceAll("\\D", "")) : -1;
        return joined > 1000 && Board.isCell(joined) ? joined : -1;
    }

    static boolean drawsRules(int c) {
        return "-=_+~*:.–—‾¯".indexOf(c) >= 0 || (c >= '─' && c <= '▟'); // box drawing and block elements
    }

    /** What NumPy prints in place of the middle of a large array. */
    static boolean isElision(String field) {
        return field.equals("...") || field.equals("…");
    }

    /** The name around a number in NumPy's {@code np.int64(2)}. */
    static boolean isScalarType(String field) {
        return field.startsWith("np.int") || field.startsWith("np.uint") || field.startsWith("np.float");
    }

    static boolean isSpreadsheetError(String field) {
        return SPREADSHEET_ERRORS.contains(field);
    }
}
