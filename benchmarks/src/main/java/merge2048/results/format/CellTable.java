package merge2048.results.format;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cells of a JMH table from its header down, without empty rows.
 *
 * @param hasLastLineEnd false if the text ends within its last row, which may then be cut off
 */
record CellTable(Row header, List<Row> body, Form form, boolean hasLastLineEnd) {
    /** Spaces of any kind, and invisible characters. */
    private static final String BLANK = "[\\h\\s\\p{Cf}]";

    /** Blanks at either end. The look-behind keeps the search from starting anew at each blank in the middle. */
    private static final Pattern PADDING = Pattern.compile("^" + BLANK + "+|(?<!" + BLANK + ")" + BLANK + "+$");

    /** The apostrophe that keeps a spreadsheet from taking text for a formula. */
    private static final Pattern FORMULA_GUARD = Pattern.compile("^'(?=[=+@-])");

    /** A bracketed remark, spaces, hyphens, and Markdown's marks for bold type. */
    private static final Pattern DECORATION = Pattern.compile("\\(.*|[\\h\\s*_-]");

    /** The heading of a parameter's column, such as {@code Param: size}. */
    private static final Pattern PARAM = Pattern.compile("(?is)(?<word>param)\\h*:\\h*(?<name>.+)");

    /** How a table was written. */
    enum Form {
        COMMAS,
        SEMICOLONS,
        TABS_OR_BARS,
        /** As JMH prints it at the end of a run, with three decimals and with no marks between thousands. */
        PRINTED
    }

    /** {@code typed} has the cells as they stand in the file. */
    record Row(long line, List<String> typed, List<String> cells) {
        Row(long line, List<String> typed) {
            this(
                    line,
                    typed,
                    typed.stream()
                            .map(cell -> trim(Normalizer.normalize(cell, Normalizer.Form.NFKC)))
                            .toList());
        }

        /** The cell with plain characters in place of their variants, such as full-width digits. */
        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** The cell with its characters as they are, for a name. */
        String verbatim(int column) {
            String cell = column >= 0 && column < typed.size() ? typed.get(column) : "";
            return trim(Normalizer.normalize(cell, Normalizer.Form.NFC));
        }

        private static String trim(String cell) {
            return FORMULA_GUARD.matcher(PADDING.matcher(cell).replaceAll("")).replaceFirst("");
        }
    }

    /** The column with this heading, whatever its letter case and decoration; or -1. */
    int column(String heading) {
        return header.cells.stream().map(CellTable::bare).toList().indexOf(bare(heading));
    }

    static String bare(String heading) {
        return DECORATION.matcher(heading.toLowerCase(Locale.ROOT)).replaceAll("");
    }

    static boolean isParam(String heading) {
        return PARAM.matcher(heading).matches();
    }

    /** The parameters that have a value in this row. */
    Map<String, String> params(Row row) {
        Map<String, String> params = new HashMap<>();
        for (int column = 0; column < header.cells().size(); column++) {
            Matcher heading = PARAM.matcher(header.verbatim(column));
            String value = row.verbatim(column);
            if (heading.matches() && !value.isEmpty()) {
                boolean headerInCapitals = heading.group("word").equals("PARAM");
                String name = heading.group("name");
                params.put(headerInCapitals ? name.toLowerCase(Locale.ROOT) : name, value);
            }
        }
        return params;
    }
}
