package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import merge2048.input.Printable;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/** A report as text or as Markdown. */
public final class PlainReport {
    /** What Markdown takes for the start of a list or for a rule: {@code 1. }, {@code - } or {@code ==}. */
    private static final Pattern STARTS_A_LIST = Pattern.compile("^(\\d*)([-+=.)])(?=[-+=\\s])");

    /** Markdown's own signs, and the colon of {@code http://} and the dot of {@code www.}, which would make links. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~#$@]|:(?=//)|(?<=www)\\.");

    private PlainReport() {}

    /** {@code command} has the words of the command that made the run, if those are known. */
    public static String text(Analysis analysis, List<String> command) {
        List<String> blocks = new ArrayList<>();
        for (Section section : new Outline(analysis, command).inOrder()) {
            blocks.add(Printable.of(section.title()));
            blocks.add(table(section));
            blocks.add(section.caption());
            blocks.add(section.notes().stream().map(Printable::of).collect(joining("\n")));
        }
        blocks.removeIf(String::isEmpty);
        return String.join("\n\n", blocks) + "\n";
    }

    public static String table(Ranking ranking) {
        return table(RankingSection.of(ranking, new JobNames(List.of(ranking.job())), List.of()));
    }

    private static String table(Section section) {
        return TextTable.plain(section.columns(Printable::of));
    }

    static String markdown(Analysis analysis) {
        List<Section> sections = new Outline(analysis, List.of()).inOrder();
        sections.addAll(EnvironmentSection.of(analysis));
        List<String> blocks = new ArrayList<>();
        for (Section section : sections) {
            blocks.add("### " + escape(section.title()));
            if (!section.rows().isEmpty()) {
                blocks.add(TextTable.markdown(section.columns(PlainReport::escape)));
            }
            if (!section.caption().isEmpty()) {
                blocks.add(section.caption());
            }
            for (String note : section.notes()) { // a name at its start must not make it a list or a heading
                blocks.add(STARTS_A_LIST.matcher(escape(note)).replaceFirst("$1\\\\$2"));
            }
        }
        analysis.warnings().forEach(warning -> blocks.add("> Warning: " + escape(warning)));
        return String.join("\n\n", blocks) + "\n";
    }

    private static String escape(String text) {
        String plain = MARKUP.matcher(AbsolutePaths.hideIn(text)).replaceAll("\\\\$0");
        return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
