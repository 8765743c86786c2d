package merge2048.results.format;

import static merge2048.results.format.Source.quote;

import java.util.List;
import java.util.function.Supplier;
import merge2048.results.format.CellTable.Row;

/**
 * Checks that a row has the cells that its header promises. A short row need not be cut off: a spreadsheet drops the empty
 * cells at the end of a row, and those are the parameters that its benchmark does not have.
 */
record RowShape(CellTable table, Source source) {
    /** {@code siblings} are the rows of the same benchmark, which all have the same parameters. */
    void check(Row row, Supplier<List<Row>> siblings) {
        int width = table.header().cells().size();
        int found = row.cells().size();
        if (row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw source.error(found + " cells under " + width + " headings: is a decimal comma not quoted?");
        }
        boolean lacksLineEnd = !table.hasLastLineEnd()
                && row.equals(table.body().get(table.body().size() - 1));
        if (found >= width && !lacksLineEnd) {
            return;
        }
        boolean endsTheFileEarly = lacksLineEnd && found < width;
        if (endsTheFileEarly || !lacksOnlyParams(row) || hasFewerParams(row, siblings.get())) {
            throw source.error(
                    "the row is cut off: it has only " + Math.min(found, width - 1) + " of " + width + " cells");
        }
        String lastCell = row.cell(found - 1);
        boolean isStockJmh = table.column(Column.FORMAT.heading) < 0;
        if (lacksLineEnd && isStockJmh && !lastCell.isEmpty()) {
            source.warn("the last line has no end, so its last cell " + quote(lastCell) + " may be cut off");
        }
    }

    private boolean lacksOnlyParams(Row row) {
        return table.header().cells().stream()
                .skip(row.cells().size())
                .allMatch(heading -> heading.isEmpty() || CellTable.isParam(heading));
    }

    private boolean hasFewerParams(Row row, List<Row> siblings) {
        int own = table.params(row).size();
        return siblings.stream().anyMatch(other -> table.params(other).size() > own);
    }
}
