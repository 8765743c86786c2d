package merge2048.results.report;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;

/** What a ranking says about the stack, queue, flag and rotate kernels. */
record FourIdeas(Ranking ranking) {
    /** The two versions of one idea. */
    record Rewrite(Standing textbook, Standing lean) {}

    /** The versions of which the ranking has all four. */
    List<Rivals> versions() {
        return Rivals.allIn(List.of(ranking)).stream()
                .filter(rivals -> rivals != Rivals.ALL)
                .toList();
    }

    /** Empty unless the ranking has both versions. A time that was taken cold tells nothing of a rewrite's worth. */
    List<Rewrite> rewrites() {
        List<Rewrite> rewrites = new ArrayList<>();
        for (Standing textbook : Rivals.TEXTBOOK.in(ranking)) {
            Rivals.LEAN.in(ranking).stream()
                    .filter(lean -> textbook.name().equals(lean.name() + Rivals.TEXTBOOK_ENDING))
                    .filter(lean -> !lean.times().isCold() && !textbook.times().isCold())
                    .forEach(lean -> rewrites.add(new Rewrite(textbook, lean)));
        }
        return rewrites;
    }

    /** Which idea wins as usually written, which wins when lean, and what the rewrite is worth. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        versions().forEach(version -> sentences.add(version.opening + best(version)));
        List<String> gains = new ArrayList<>();
        for (Rewrite rewrite : rewrites()) {
            String gain =
                    Wording.number(ranking.ratio(rewrite.textbook, rewrite.lean).value());
            gains.add(rewrite.lean.name() + " " + gain + (gains.isEmpty() ? " times as fast" : ""));
        }
        if (!gains.isEmpty()) {
            sentences.add("The lean rewrite makes " + Wording.listed(gains) + ".");
        }
        return sentences;
    }

    private String best(Rivals version) {
        Pick pick = version.pick(ranking);
        if (pick instanceof Pick.NotWarm notWarm) {
            return "the four ideas have no pick: " + Wording.names(notWarm.cold()) + " had not warmed up.";
        }
        Standing best = pick.leaders().get(0);
        List<String> gaps = new ArrayList<>();
        for (Standing other : version.in(ranking)) {
            if (!pick.leaders().contains(other)) {
                Ratio ratio = ranking.ratio(other, best);
                String amount = Wording.number(ratio.value());
                String gap = gaps.isEmpty() ? "takes " + amount + " times as long" : amount;
                gaps.add(other.name() + " " + gap + " (" + Wording.interval(ratio) + ")");
            }
        }
        if (pick instanceof Pick.Clear) {
            return best.name() + " is " + version.title + ": " + Wording.listed(gaps) + ".";
        }
        return Wording.names(pick.leaders()) + " tie for " + version.title + "."
                + (gaps.isEmpty() ? "" : " Compared with " + best.name() + ", " + Wording.listed(gaps) + ".");
    }
}
