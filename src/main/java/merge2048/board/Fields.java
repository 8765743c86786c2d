package merge2048.board;

import java.util.Locale;
import java.util.Set;

/** What a field means when it is not plain digits. A plain board never loads this class. */
final class Fields {
    private static final Set<String> DASHES = Set.of("-", "--", "_", "__", "–", "—", "−", "─");
    private static final Set<String> OTHER_MARKS =
            Set.of(".", "..", "*", "x", "·", "•", "∙", "⋅", "×", "□", "∅", "''", "none", "null", "nil");

    private Fields() {}

    /** The whole number that a field such as 2.0, 2.e+00, 2L, '2' or 1.024 stands for, or -1. */
    static long number(String field) {
        String text = Line.pattern("^'(.+)'$").matcher(field).replaceFirst("$1");
        if (text.length() < 18 && text.chars().allMatch(Character::isDigit)) {
            return Long.parseLong(text); // the digits of any script
        }
        boolean isReal =
                Line.pattern("\\d+(\\.\\d*)?([eE]\\+?\\d+)?L?").matcher(text).matches();
        double real = isReal ? Double.parseDouble(text.replace("L", "")) : Double.NaN;
        if (real == Math.rint(real) && real < Board.MAX_TILE) {
            return (long) real;
        }
        long joined = text.matches("\\d{1,3}([.'’_]\\d{3}){1,3}") ? Long.parseLong(text.replaceAll("\\D", "")) : -1;
        return joined > 1000 && Board.isCell(joined) ? joined : -1;
    }

    /** The letter that stands for a field that is no number in a {@link Line}'s shape. */
    static char shape(String field) {
        String text = field.toLowerCase(Locale.ROOT);
        text = text.length() > 2 && text.startsWith("'") && text.endsWith("'") ? text.replace("'", "") : text;
        if (DASHES.contains(text) || OTHER_MARKS.contains(text)) {
            return DASHES.contains(text) ? '-' : '.';
        }
        if (!text.equals("...")
                && Line.pattern("[-=_+~*:.–—‾¯─-▟]+").matcher(text).matches()) {
            return '=';
        }
        return text.chars().filter(Character::isLetter).count() > 1 ? 'W' : 'w';
    }
}
