package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import merge2048.input.Printable;

/** Lays a table out as plain text or as Markdown. */
final class TextTable {
    static final int WIDEST_LINE = 120;
    private static final String GAP = "   ";

    private TextTable() {}

    /** A table that is too wide for a terminal goes on below, with its first column again. */
    static String plain(Table table) {
        List<Table.Column> columns = table.columns().stream()
                .map(column -> column.escaped(Printable::of))
                .toList();
        return table.mayBreak()
                ? blocks(columns).stream().map(TextTable::block).collect(joining("\n\n"))
                : block(columns);
    }

    /** The columns under one upper heading stay together, if they fit on a line at all. */
    private static List<List<Table.Column>> blocks(List<Table.Column> columns) {
        List<List<Table.Column>> groups = new ArrayList<>();
        for (Table.Column column : columns.subList(1, columns.size())) {
            if (!column.headings().get(0).isEmpty()
                    || groups.isEmpty()
                    || width(groups.get(groups.size() - 1)) + width(List.of(columns.get(0), column)) > WIDEST_LINE) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(column);
        }
        List<List<Table.Column>> blocks = new ArrayList<>();
        for (List<Table.Column> group : groups) {
            if (blocks.isEmpty() || width(blocks.get(blocks.size() - 1)) + width(group) > WIDEST_LINE) {
                blocks.add(new ArrayList<>(List.of(columns.get(0))));
            }
            blocks.get(blocks.size() - 1).addAll(group);
        }
        return blocks;
    }

    private static int width(List<Table.Column> columns) {
        return columns.stream()
                .mapToInt(column -> GAP.length() + column.width())
                .sum();
    }

    private static String block(List<Table.Column> columns) {
        return lines(columns, GAP).map(line -> ("  " + line).stripTrailing()).collect(joining("\n"));
    }

    /** Markdown has one row of headings, so each column gets all of its own in one cell. */
    static String markdown(Table table, UnaryOperator<String> escape) {
        List<Table.Column> flat = new ArrayList<>();
        String[] inForce = new String[table.columns().get(0).headings().size()];
        for (Table.Column column : table.columns()) {
            for (int row = 0; row < inForce.length; row++) {
                if (flat.size() <= 1 || !column.headings().get(row).isEmpty()) {
                    inForce[row] = column.headings().get(row);
                }
            }
            String heading =
                    Stream.of(inForce).map(escape).collect(joining(" ")).strip();
            flat.add(new Table.Column(List.of(heading), column.escaped(escape).cells(), column.number()));
        }
        List<String> lines = new ArrayList<>(lines(flat, " | ").toList());
        Stream<String> rule =
                flat.stream().map(column -> "-".repeat(column.width() - 1) + (column.number() ? ":" : "-"));
        lines.add(1, rule.collect(joining(" | ")));
        return "| " + String.join(" |\n| ", lines) + " |";
    }

    private static Stream<String> lines(List<Table.Column> columns, String gap) {
        List<List<String>> padded = columns.stream().map(TextTable::padded).toList();
        return Table.transposed(padded).stream().map(row -> String.join(gap, row));
    }

    private static List<String> padded(Table.Column column) {
        String format = "%" + (column.number() ? "" : "-") + column.width() + "s";
        return column.texts().map(format::formatted).toList();
    }
}
