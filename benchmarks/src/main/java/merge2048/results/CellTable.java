package merge2048.results;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * The cells of a JMH table from its header down, without empty rows, padding or full-width forms.
 *
 * @param commaSeparated whether commas stood between the cells, which tells against decimal commas
 * @param decimals how many JMH gives a score in this form
 * @param ended whether the last row has its line end
 */
record CellTable(Row header, List<Row> body, boolean commaSeparated, int decimals, boolean ended) {
    private static final Pattern PADDING = Pattern.compile("^[\\h\\s\\p{Cf}]+|(?<![\\h\\s\\p{Cf}])[\\h\\s\\p{Cf}]+$");

    record Row(long line, List<String> cells) {
        Row {
            cells = cells.stream()
                    .map(cell -> PADDING.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                            .replaceAll(""))
                    .toList();
        }

        String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    /** The column with this heading, whatever its letter case, spaces or bracketed remark; or -1. */
    int column(String name) {
        return header.cells.stream().map(CellTable::bare).toList().indexOf(bare(name));
    }

    static String bare(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceAll("\\(.*|[\\h\\s_-]", "");
    }
}
