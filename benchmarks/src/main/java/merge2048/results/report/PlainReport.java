package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import merge2048.input.Names;
import merge2048.results.Privacy;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;

/** Text and Markdown: the changes between files, then the rankings, the winners and the changes between runtimes. */
final class PlainReport {
    private PlainReport() {}

    static String text(Analysis analysis, Function<Run, String> continuation) {
        List<String> blocks = new ArrayList<>();
        for (Section section : sections(analysis, continuation)) {
            blocks.add(Names.printable(section.title()));
            if (!section.table().isEmpty()) {
                blocks.add(section.table().aligned(Names::printable).stream()
                        .map(row -> ("  " + String.join("   ", row)).stripTrailing())
                        .collect(Collectors.joining("\n")));
            }
            if (!section.notes().isEmpty()) {
                blocks.add(section.notes().stream().map(Names::printable).collect(Collectors.joining("\n")));
            }
        }
        return String.join("\n\n", blocks) + "\n";
    }

    static String markdown(Analysis analysis) {
        List<Section> sections = sections(analysis, ReportFormat::continuation);
        sections.addAll(EnvironmentSection.of(analysis));
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
            blocks.add("### " + escape(section.title()));
            if (!section.table().isEmpty()) {
                blocks.add(markdown(section.table()));
            }
            section.notes()
                    .forEach(note -> blocks.add(escape(note).replaceFirst("^(\\d*)([-+=.)])(?=[-+=\\s])", "$1\\\\$2")));
        }
        analysis.warnings().forEach(warning -> blocks.add("> Warning: " + escape(warning)));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String markdown(Table table) {
        List<List<String>> rows = new ArrayList<>(table.aligned(PlainReport::escape));
        List<String> header = rows.get(0);
        rows.add(
                1,
                IntStream.range(0, header.size())
                        .mapToObj(column -> "-".repeat(header.get(column).length() - 1)
                                + (table.header().get(column).number() ? ":" : "-"))
                        .toList());
        return rows.stream().map(row -> "| " + String.join(" | ", row) + " |").collect(Collectors.joining("\n"));
    }

    private static String escape(String text) {
        return Privacy.withoutPaths(text)
                .replaceAll("[\\\\`*_\\[\\]|~#$@]|:(?=//)|(?<=www)\\.", "\\\\$0")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    private static List<Section> sections(Analysis analysis, Function<Run, String> continuation) {
        JobNames names = new JobNames(analysis);
        List<Section> sections = new ArrayList<>(ChangeSection.all(analysis, names, false));
        analysis.rankings().forEach(ranking -> sections.add(RankingSection.of(ranking, names)));
        sections.addAll(SummarySection.of(analysis, names));
        Section last = sections.remove(sections.size() - 1);
        sections.add(last.withNotes(VerdictText.warmCodeNote(analysis))
                .withNotes(VerdictText.howToSettle(analysis, continuation)));
        sections.addAll(ChangeSection.all(analysis, names, true));
        return sections;
    }
}
