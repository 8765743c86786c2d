package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays a section's table out as plain text or as Markdown. */
final class TextTable {
    private static final int WIDEST_LINE = 130;
    private static final String GAP = "   ";

    private TextTable() {}

    /** A table that is too wide for a terminal goes on below, with its first column again. */
    static String plain(List<Section.Column> columns) {
        return blocks(columns).stream().map(TextTable::block).collect(joining("\n\n"));
    }

    /** It is cut only where a new upper heading starts. */
    private static List<List<Section.Column>> blocks(List<Section.Column> columns) {
        List<List<Section.Column>> groups = new ArrayList<>();
        for (Section.Column column : columns.stream().skip(1).toList()) {
            boolean startsAGroup =
                    column.headings().size() > 1 && !column.headings().get(0).isEmpty();
            if (groups.isEmpty() || startsAGroup) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(column);
        }
        List<List<Section.Column>> blocks = new ArrayList<>();
        for (List<Section.Column> group : groups) {
            if (blocks.isEmpty() || width(blocks.get(blocks.size() - 1)) + width(group) > WIDEST_LINE) {
                blocks.add(new ArrayList<>(List.of(columns.get(0))));
            }
            blocks.get(blocks.size() - 1).addAll(group);
        }
        return blocks;
    }

    private static int width(List<Section.Column> columns) {
        return columns.stream()
                .mapToInt(column -> GAP.length() + column.width())
                .sum();
    }

    private static String block(List<Section.Column> columns) {
        return lines(columns, GAP).stream()
                .map(line -> ("  " + line).stripTrailing())
                .collect(joining("\n"));
    }

    /** Markdown has one row of headings, so each column gets all of its own in one cell. */
    static String markdown(List<Section.Column> columns) {
        List<Section.Column> flat = new ArrayList<>();
        String[] inForce = new String[columns.get(0).headings().size()];
        for (Section.Column column : columns) {
            for (int row = 0; row < inForce.length; row++) {
                boolean startsAnew =
                        flat.size() <= 1 || !column.headings().get(row).isEmpty();
                inForce[row] = startsAnew ? column.headings().get(row) : inForce[row];
            }
            flat.add(new Section.Column(List.of(String.join(" ", inForce).strip()), column.cells(), column.number()));
        }
        List<String> lines = lines(flat, " | ");
        lines.add(
                1,
                flat.stream()
                        .map(column -> "-".repeat(column.width() - 1) + (column.number() ? ":" : "-"))
                        .collect(joining(" | ")));
        return "| " + String.join(" |\n| ", lines) + " |";
    }

    private static List<String> lines(List<Section.Column> columns, String gap) {
        List<List<String>> padded = columns.stream().map(TextTable::padded).toList();
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < padded.get(0).size(); row++) {
            int at = row;
            lines.add(padded.stream().map(column -> column.get(at)).collect(joining(gap)));
        }
        return lines;
    }

    private static List<String> padded(Section.Column column) {
        String format = "%" + (column.number() ? "" : "-") + column.width() + "s";
        return Stream.concat(column.headings().stream(), column.cells().stream())
                .map(format::formatted)
                .toList();
    }
}
