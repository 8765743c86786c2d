package merge2048.results;

import static merge2048.results.ResultCollector.quote;

import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads one file's numbers as any locale or spreadsheet writes them. Alone, {@code 1.234} could be two different numbers,
 * so the file's other numbers settle which mark is the decimal one.
 */
final class NumberParser {
    private static final Pattern POINT = form(",", "\\.");
    private static final Pattern COMMA = form("\\.", ",");

    private final ResultCollector collector;
    private final boolean point;
    private final boolean comma;

    /** {@code commaSeparated} files come from places that write a point, unless their numbers show otherwise. */
    NumberParser(ResultCollector collector, List<String> cells, boolean commaSeparated) {
        this.collector = collector;
        List<String> plain = cells.stream().map(NumberParser::plain).toList();
        comma = plain.stream().anyMatch(text -> fits(COMMA, text) && !fits(POINT, text));
        point = plain.stream().anyMatch(text -> fits(POINT, text) && !fits(COMMA, text))
                || (commaSeparated && !comma && plain.stream().noneMatch(text -> text.contains(",")));
    }

    double parse(String column, String cell) {
        String text = plain(cell);
        boolean asPoint = fits(POINT, text);
        boolean asComma = fits(COMMA, text);
        if (!asPoint && !asComma) {
            throw collector.error(column + " is " + (cell.isEmpty() ? "empty" : quote(cell) + ", not a number"));
        }
        if (asPoint && asComma && point == comma && text.matches(".*[.,].*")) {
            throw collector.error(column + " " + quote(cell) + " is ambiguous: its mark may set off decimals or"
                    + " thousands; save the file with more decimals");
        }
        boolean usesPoint = asPoint && (point || !asComma);
        return Double.parseDouble(
                usesPoint ? text.replace(",", "") : text.replace(".", "").replace(',', '.'));
    }

    /** A whole number, in which any mark before three digits can only set off thousands. */
    long count(String column, String cell) {
        String text = plain(cell);
        boolean grouped = text.matches("[1-9]\\d{0,2}([.,]\\d{3})+") && !text.matches("\\d+[.,]000");
        double count = grouped ? Double.parseDouble(text.replaceAll("[.,]", "")) : parse(column, cell);
        if (count != Math.rint(count)) {
            throw collector.error(column + " is " + quote(cell) + ", not a whole number");
        }
        return (long) count;
    }

    /** ASCII digits and marks, without the spaces and apostrophes that group digits. */
    static String plain(String cell) {
        StringBuilder text = new StringBuilder();
        cell.codePoints().forEach(c -> {
            if (Character.isDigit(c)) {
                text.append(Character.digit(c, 10));
            } else if (!Character.isSpaceChar(c) && "'\u2019\u066c".indexOf(c) < 0) {
                text.appendCodePoint(c == '\u066b' ? ',' : c == '\u2212' ? '-' : c);
            }
        });
        return text.toString();
    }

    private static boolean fits(Pattern form, String text) {
        return text.length() < 400 && form.matcher(text).matches();
    }

    private static Pattern form(String group, String mark) {
        String grouped = "[1-9]\\d{0,2}(" + group + "\\d{2,3})*" + group + "\\d{3}";
        return Pattern.compile("[-+]?((\\d+|" + grouped + ")(" + mark + "\\d+)?|" + mark + "\\d+)([eE][-+]?\\d+)?");
    }
}
