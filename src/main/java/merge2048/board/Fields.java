package merge2048.board;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;

/** What a field means when it is not plain digits. A plain board never loads this class. */
final class Fields {
    /** A field with more digits is a word, so a number always fits a long. */
    static final int MAX_DIGITS = 17;

    static final String SPREADSHEET_ERROR = "#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!)"; // #REF!
    static final String NUMPY_TYPE = "^np\\.(u?int|float)"; // the start of np.int64(2)

    private static final String QUOTED = "^'(.+)'$"; // '2'
    private static final String NUMBER_LITERAL = "\\d+(\\.\\d*)?([eE]\\+?\\d+)?L?"; // 2.0, 2.e+00 or 2L
    private static final String GROUPED_THOUSANDS = "\\d{1,3}([.'’_]\\d{3}){1,3}"; // 1.024 or 1'024
    private static final String STROKE = "[-=_+~*:.–—‾¯─-▟]+"; // +---+, :--- or ┌───┐

    private static final Set<String> DASHES = Set.of("-", "--", "_", "__", "–", "—", "−", "─");
    private static final Set<String> OTHER_MARKS =
            Set.of(".", "..", "*", "x", "·", "•", "∙", "⋅", "×", "□", "∅", "''", "none", "null", "nil");

    private Fields() {}

    /** The whole number that a field stands for, if any. */
    static OptionalLong number(String field) {
        String text = Line.pattern(QUOTED).matcher(field).replaceFirst("$1");
        if (text.length() <= MAX_DIGITS && text.chars().allMatch(Character::isDigit)) {
            return OptionalLong.of(Long.parseLong(text)); // the digits of any script
        }
        if (Line.pattern(NUMBER_LITERAL).matcher(text).matches()) {
            double real = Double.parseDouble(text.replace("L", ""));
            if (real == Math.rint(real) && real < Board.MAX_TILE) {
                return OptionalLong.of((long) real);
            }
        }
        if (!text.matches(GROUPED_THOUSANDS)) {
            return OptionalLong.empty();
        }
        long joined = Long.parseLong(text.replaceAll("\\D", ""));
        return joined > 1000 && Board.isCell(joined) ? OptionalLong.of(joined) : OptionalLong.empty();
    }

    /** The kind of {@link Token} of a field that is no number. */
    static char kind(String field) {
        boolean quoted = field.length() > 2 && field.startsWith("'") && field.endsWith("'");
        String text = (quoted ? field.replace("'", "") : field).toLowerCase(Locale.ROOT);
        if (DASHES.contains(text)) {
            return Token.DASH;
        } else if (OTHER_MARKS.contains(text)) {
            return Token.OTHER_MARK;
        } else if (!text.equals("...") && Line.pattern(STROKE).matcher(text).matches()) {
            return Token.STROKE;
        }
        long letters = text.chars().filter(Character::isLetter).count();
        return letters > 1 ? Token.WORD : Token.SYMBOL;
    }
}
