package merge2048.results;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The cells of a JMH table from its header down, without empty rows.
 *
 * @param commaSeparated whether commas stood between the cells, which tells against decimal commas
 * @param decimals how many JMH gives a score in this form
 * @param ended whether the last row has its line end
 */
record CellTable(Row header, List<Row> body, boolean commaSeparated, int decimals, boolean ended) {
    private static final Pattern PADDING = Pattern.compile("^[\\h\\s\\p{Cf}]+|(?<![\\h\\s\\p{Cf}])[\\h\\s\\p{Cf}]+$");

    /** {@code typed} has the cells as they stand in the file. */
    record Row(long line, List<String> typed, List<String> cells) {
        Row(long line, List<String> typed) {
            this(line, typed, typed.stream().map(Row::plain).toList());
        }

        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }

        /** A cell that may hold any letters, which must stay as they are. */
        String name(int column) {
            String cell = column >= 0 && column < typed.size() ? typed.get(column) : "";
            return trim(Normalizer.normalize(cell, Normalizer.Form.NFC));
        }

        /** A byte that could not be decoded is taken for a no-break space here. Names are read by {@link #name}. */
        private static String plain(String cell) {
            return trim(Normalizer.normalize(cell.replace('\uFFFD', ' '), Normalizer.Form.NFKC));
        }

        /** Also removes the apostrophe that keeps a spreadsheet from taking text for a formula. */
        private static String trim(String cell) {
            return PADDING.matcher(cell).replaceAll("").replaceFirst("^'(?=[=+@-])", "");
        }
    }

    /** The column with this heading, whatever its letter case, spaces, bold type or bracketed remark; or -1. */
    int column(String name) {
        return header.cells.stream().map(CellTable::bare).toList().indexOf(bare(name));
    }

    static String bare(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("\\(.*|[\\h\\s*_-]", "");
    }
}
