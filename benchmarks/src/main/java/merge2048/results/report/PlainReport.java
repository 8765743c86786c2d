package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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
        Outline outline = Outline.of(analysis, command);
        List<String> blocks = new ArrayList<>();
        for (Section section : sections(outline)) {
            blocks.add(Printable.of(section.title()));
            blocks.add(section.sides().stream().map(PlainReport::side).collect(joining("\n")));
            blocks.add(TextTable.plain(section.table()));
            blocks.add(lines(Stream.of(section.table().caption())));
            blocks.add(lines(Stream.concat(section.notes().stream(), section.verdict().stream())));
        }
        // Advice may hold a command, which must stay on one line to be copied.
        blocks.add(Stream.concat(
                        Stream.of(lines(outline.answer().stream())),
                        outline.advice().stream().map(Printable::of))
                .collect(joining("\n")));
        blocks.removeIf(String::isEmpty);
        return String.join("\n\n", blocks) + "\n";
    }

    public static String table(Ranking ranking) {
        return TextTable.plain(RankingSection.table(ranking, new JobNames(List.of(ranking.job()))));
    }

    private static List<Section> sections(Outline outline) {
        return Stream.concat(outline.details().stream(), outline.summary().stream())
                .toList();
    }

    private static String side(Section.Side side) {
        String line = side.label() + "  " + (side.name() + "    " + side.differences()).strip();
        return "  " + wrapped(line, TextTable.WIDEST_LINE - 5).replace("\n", "\n     ");
    }

    private static String lines(Stream<String> sentences) {
        return sentences.map(text -> wrapped(text, TextTable.WIDEST_LINE)).collect(joining("\n"));
    }

    /** Breaks lines at spaces. A longer word stays whole. */
    private static String wrapped(String text, int width) {
        String whileTooLong = "\\G(?=.{" + (width + 1) + "})";
        String line = "(.{1," + width + "}|\\S+)";
        return Printable.of(text).replaceAll(whileTooLong + line + " +", "$1\n");
    }

    static String markdown(Analysis analysis) {
        Outline outline = Outline.of(analysis, List.of());
        List<String> blocks = new ArrayList<>();
        sections(outline).forEach(section -> blocks.addAll(markdown(section)));
        Stream.concat(outline.answer().stream(), outline.advice().stream())
                .forEach(text -> blocks.add(paragraph(text)));
        EnvironmentSection.of(analysis).forEach(section -> blocks.addAll(markdown(section)));
        analysis.warnings().forEach(warning -> blocks.add("> Warning: " + escape(warning)));
        blocks.removeIf(String::isEmpty);
        return String.join("\n\n", blocks) + "\n";
    }

    private static List<String> markdown(Section section) {
        List<String> blocks = new ArrayList<>(List.of("### " + escape(section.title())));
        blocks.add(section.sides().stream()
                .map(side -> "- **" + escape(side.label()) + "** " + escape(side.description()))
                .collect(joining("\n")));
        blocks.add(TextTable.markdown(section.table(), PlainReport::escape));
        blocks.add(paragraph(section.table().caption()));
        Stream.concat(section.notes().stream(), section.verdict().stream())
                .forEach(text -> blocks.add(paragraph(text)));
        return blocks;
    }

    /** A name at its start must not make it a list or a heading. */
    private static String paragraph(String text) {
        return STARTS_A_LIST.matcher(escape(text)).replaceFirst("$1\\\\$2");
    }

    private static String escape(String text) {
        String plain = MARKUP.matcher(AbsolutePaths.hideIn(text)).replaceAll("\\\\$0");
        return plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
