package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/**
 * The stack, queue, flag and rotate kernels of a ranking, each version fastest first. A list is empty unless all four are
 * there, among others.
 */
record FourIdeas(Ranking ranking, List<Standing> textbook, List<Standing> lean) {
    static final String TEXTBOOK = "-textbook";
    static final List<String> IDEAS = List.of("flag", "stack", "queue", "rotate");

    static FourIdeas in(Ranking ranking) {
        return new FourIdeas(ranking, four(ranking, TEXTBOOK), four(ranking, ""));
    }

    private static List<Standing> four(Ranking ranking, String suffix) {
        List<Standing> found = ranking.standings().stream()
                .filter(row -> IDEAS.stream().anyMatch(idea -> row.name().equals(idea + suffix)))
                .toList();
        return found.size() == 4 && ranking.standings().size() > found.size() ? found : List.of();
    }

    boolean hasBothVersions() {
        return !textbook.isEmpty() && !lean.isEmpty();
    }

    /** Whether either version lacks a clear best. */
    boolean isTied() {
        return tiedForBest(textbook).size() > 1 || tiedForBest(lean).size() > 1;
    }

    private List<Standing> tiedForBest(List<Standing> four) {
        return four.stream().filter(row -> !ranking.isSlower(row, four.get(0))).toList();
    }

    Standing leanVersionOf(Standing textbookVersion) {
        return ranking.find(textbookVersion.name().replace(TEXTBOOK, "")).orElseThrow();
    }

    /** Which idea wins as usually written, which wins when lean, and what the rewrite is worth. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (!textbook.isEmpty()) {
            sentences.add("As usually written, " + best(textbook));
        }
        if (!lean.isEmpty()) {
            sentences.add("Written lean, " + best(lean));
        }
        if (hasBothVersions()) {
            List<String> gains = new ArrayList<>();
            for (Standing slow : textbook) {
                Standing fast = leanVersionOf(slow);
                String gain = Wording.number(ranking.ratio(slow, fast).value());
                gains.add(fast.name() + " " + gain + (gains.isEmpty() ? " times as fast" : ""));
            }
            sentences.add("The lean rewrite makes " + Wording.listed(gains) + ".");
        }
        return sentences;
    }

    private String best(List<Standing> four) {
        Standing best = four.get(0);
        List<Standing> tied = tiedForBest(four);
        List<String> gaps = new ArrayList<>();
        for (Standing other : four) {
            if (!tied.contains(other)) {
                Ratio ratio = ranking.ratio(other, best);
                String amount = Wording.number(ratio.value());
                String gap = gaps.isEmpty() ? "takes " + amount + " times as long" : amount;
                gaps.add(other.name() + " " + gap + " (" + Wording.interval(ratio) + ")");
            }
        }
        if (tied.size() == 1) {
            return best.name() + " is the best of the four ideas: " + Wording.listed(gaps) + ".";
        }
        return Wording.names(tied) + " tie for the best of the four ideas."
                + (gaps.isEmpty() ? "" : " Compared with " + best.name() + ", " + Wording.listed(gaps) + ".");
    }
}
