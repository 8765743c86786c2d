package merge2048.results.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;

/** Gives each contestant one colour for a whole report. A textbook kernel has that of its lean version, and a dashed line. */
final class Palette {
    /** The style sheet has the classes c0, c1 and so on. */
    private static final int COLOURS = 10;

    private static final int LONGEST_LABEL = 16;

    private final List<String> names;

    /** Built-in kernels come first, so they also keep their colours from one report to the next. */
    Palette(Analysis analysis) {
        Stream<String> builtIn = Kernels.all().stream().map(MergeKernel::name);
        Stream<String> all =
                analysis.runs().stream().flatMap(run -> run.results().stream()).map(Result::contestant);
        names = Stream.concat(builtIn, all).map(Palette::idea).distinct().toList();
    }

    private static String idea(String name) {
        return name.toLowerCase(Locale.ROOT).replace(FourIdeas.TEXTBOOK, "");
    }

    /** Its classes in the style sheet. */
    String style(String name) {
        return "c" + names.indexOf(idea(name)) % COLOURS + (name.endsWith(FourIdeas.TEXTBOOK) ? " dashed" : "");
    }

    /** A name that fits beside a chart. */
    static String label(String name) {
        String shown = AbsolutePaths.hideIn(name);
        boolean fits = shown.codePointCount(0, shown.length()) <= LONGEST_LABEL;
        return fits ? shown : shown.substring(0, shown.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "\u2026";
    }
}
