package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import merge2048.input.Printable;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.report.Section.Cell;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** Text and Markdown: the changes between files, then the rankings, the winners and the changes between runtimes. */
public final class PlainReport {
    /** What Markdown takes for the start of a list or for a rule: {@code 1. }, {@code - } or {@code ==}. */
    private static final Pattern STARTS_A_LIST = Pattern.compile("^(\\d*)([-+=.)])(?=[-+=\\s])");

    /** Markdown's own signs, and the colon of {@code http://} and the dot of {@code www.}, which would make links. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~#$@]|:(?=//)|(?<=www)\\.");

    private PlainReport() {}

    /** {@code command} has the words of the command that made the run, if those are known. */
    public static String text(Analysis analysis, List<String> command) {
        List<String> blocks = new ArrayList<>();
        for (Section section : sections(analysis, command)) {
            blocks.add(Printable.of(section.title()));
            blocks.add(table(section));
            blocks.add(section.notes().stream().map(Printable::of).collect(joining("\n")));
        }
        blocks.removeIf(String::isEmpty);
        return String.join("\n\n", blocks) + "\n";
    }

    public static String table(Ranking ranking) {
        return table(RankingSection.of(ranking, new JobNames(List.of(ranking.job()), false)));
    }

    private static String table(Section section) {
        return section.table(Printable::of).stream()
                .map(row -> ("  " + line(row, Cell::padded, "   ")).stripTrailing())
                .collect(joining("\n"));
    }

    static String markdown(Analysis analysis) {
        List<Section> sections = sections(analysis, List.of());
        sections.addAll(EnvironmentSection.of(analysis));
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
            blocks.add("### " + escape(section.title()));
            if (!section.rows().isEmpty()) {
                blocks.add(markdown(section.table(PlainReport::escape)));
            }
            for (String note : section.notes()) { // a name at its start must not make it a list or a heading
                blocks.add(STARTS_A_LIST.matcher(escape(note)).replaceFirst("$1\\\\$2"));
            }
        }
        analysis.warnings().forEach(warning -> blocks.add("> Warning: " + escape(warning)));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String markdown(List<List<Cell>> table) {
        List<String> lines = new ArrayList<>();
        table.forEach(row -> lines.add(line(row, Cell::padded, " | ")));
        lines.add(1, line(table.get(0), cell -> "-".repeat(cell.width() - 1) + (cell.number() ? ":" : "-"), " | "));
        return "| " + String.join(" |\n| ", lines) + " |";
    }

    private static String line(List<Cell> row, Function<Cell, String> text, String gap) {
        return row.stream().map(text).collect(joining(gap));
    }

    private static String escape(String text) {
        String plain = MARKUP.matcher(AbsolutePaths.hideIn(text)).replaceAll("\\\\$0");
        return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    private static List<Section> sections(Analysis analysis, List<String> command) {
        JobNames names = new JobNames(analysis);
        List<Section> sections = new ArrayList<>(ChangeSection.all(analysis, names, false));
        analysis.rankings().forEach(ranking -> sections.add(RankingSection.of(ranking, names)));
        if (analysis.rankings().size() > 1) {
            sections.add(SummarySection.of(analysis, names));
        }
        Section last = sections.remove(sections.size() - 1);
        List<String> notes = new ArrayList<>(last.notes());
        notes.addAll(SummarySection.advice(analysis, command));
        sections.add(last.withNotes(notes));
        sections.addAll(ChangeSection.all(analysis, names, true));
        return sections;
    }
}
