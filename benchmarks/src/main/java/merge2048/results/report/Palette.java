package merge2048.results.report;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.privacy.AbsolutePaths;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;

/** Gives each contestant one colour and one label for a whole report. A textbook kernel has that of its lean version, and a dashed line. */
final class Palette {
    /** The style sheet has the classes c0, c1 and so on. */
    private static final int COLOURS = 10;

    private static final int LONGEST_LABEL = 16;

    private final List<String> names;
    private final Map<String, String> labels = new HashMap<>();

    /** Built-in kernels come first, so they also keep their colours from one report to the next. */
    Palette(Analysis analysis) {
        Stream<String> builtIn = Kernels.all().stream().map(MergeKernel::name);
        List<String> all = analysis.runs().stream()
                .flatMap(run -> run.results().stream())
                .map(Result::contestant)
                .distinct()
                .toList();
        names = Stream.concat(builtIn, all.stream())
                .map(Palette::idea)
                .distinct()
                .toList();
        for (String name : all) {
            String label = shortened(
                    AbsolutePaths.hideIn(name),
                    all.stream().filter(other -> !other.equals(name)).toList());
            labels.put(name, labels.containsValue(label) ? label + (labels.size() + 1) : label);
        }
    }

    private static String idea(String name) {
        return name.toLowerCase(Locale.ROOT).replace(Rivals.TEXTBOOK_ENDING, "");
    }

    /** Its classes in the style sheet. */
    String style(String name) {
        return "c" + names.indexOf(idea(name)) % COLOURS + (name.endsWith(Rivals.TEXTBOOK_ENDING) ? " dashed" : "");
    }

    /** A name that fits beside a chart. */
    String label(String name) {
        return labels.getOrDefault(name, name);
    }

    /** The size of type, in pixels, at which a title fits into this width. A letter is about 0.6 times as wide as high. */
    static int typeSize(String title, int width) {
        return (int) Math.min(13, width / (0.6 * title.length()));
    }

    /** Of a long name, the start is kept; but if another name starts like that, the last piece that no other has. */
    private static String shortened(String name, List<String> others) {
        int[] letters = name.codePoints().toArray();
        if (letters.length <= LONGEST_LABEL) {
            return name;
        }
        int kept = LONGEST_LABEL - 2; // there may be an ellipsis at each end
        String head = new String(letters, 0, kept);
        if (others.stream().anyMatch(other -> other.startsWith(head))) {
            for (int start = letters.length - kept; start > 0; start--) {
                String piece = new String(letters, start, kept);
                boolean isTail = start + kept == letters.length;
                if (others.stream().noneMatch(other -> isTail ? other.endsWith(piece) : other.contains(piece))) {
                    return "\u2026" + piece + (isTail ? "" : "\u2026");
                }
            }
        }
        return head + "\u2026";
    }
}
