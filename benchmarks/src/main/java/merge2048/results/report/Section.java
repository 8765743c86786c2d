package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A titled table and the sentences under it. Text, Markdown and HTML all show the same ones. */
record Section(String title, List<String> header, List<List<String>> rows, List<String> notes) {
    /** Such as {@code 42.4}, {@code 5-7}, {@code -3% to +8%}, or {@code ?} and {@code unknown} in their place. */
    private static final String NUMBER = "([-+\\d.%?]| to )*+|unknown";

    /** {@code width} is that of its column, and {@code number} whether the column holds only numbers. */
    record Cell(String text, int width, boolean number) {
        String padded() {
            return String.format("%" + (number ? "" : "-") + width + "s", text);
        }
    }

    Section withNotes(List<String> others) {
        return new Section(title, header, rows, others);
    }

    /** The header and then the rows, with each cell escaped. A column with nothing in it is left out. */
    List<List<Cell>> table(UnaryOperator<String> escape) {
        List<List<Cell>> table = new ArrayList<>(List.of(new ArrayList<>()));
        rows.forEach(row -> table.add(new ArrayList<>()));
        for (int column = 0; column < header.size(); column++) {
            List<String> texts = new ArrayList<>();
            for (List<String> row : rows) {
                texts.add(escape.apply(row.get(column)));
            }
            if (!texts.stream().allMatch(String::isEmpty)) {
                boolean number = texts.stream().allMatch(text -> text.matches(NUMBER));
                texts.add(0, escape.apply(header.get(column)));
                int width = texts.stream().mapToInt(String::length).reduce(3, Math::max);
                for (int row = 0; row < texts.size(); row++) {
                    table.get(row).add(new Cell(texts.get(row), width, number));
                }
            }
        }
        return table;
    }

    /** For the templates, which escape by themselves. */
    List<List<Cell>> cells() {
        return table(text -> text);
    }
}
