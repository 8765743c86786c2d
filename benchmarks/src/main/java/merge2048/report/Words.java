package merge2048.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;
import merge2048.stats.Ranking;
import merge2048.stats.Ranking.Standing;
import merge2048.stats.Ratio;

/** Numbers and verdicts, as people read them. */
final class Words {
    private Words() {}

    /** Three significant digits, or all those before the point. */
    static String number(double value) {
        if (value >= 100) {
            return String.format(Locale.ROOT, "%.0f", value);
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(3));
        return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toPlainString();
    }

    static String interval(Ratio ratio) {
        return isUseful(ratio) ? number(ratio.low()) + " to " + number(ratio.high()) : "unknown";
    }

    static String percent(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1));
    }

    static String percentInterval(Ratio ratio) {
        return isUseful(ratio) ? percent(ratio.low()) + " to " + percent(ratio.high()) : "unknown";
    }

    /** An interval of more than a thousandfold either way says nothing. */
    static boolean isUseful(Ratio ratio) {
        return ratio.margin() < Math.log(1000);
    }

    static String verdict(Ranking ranking) {
        List<Standing> standings = ranking.standings();
        String leader = standings.get(0).name();
        if (standings.size() == 1) {
            return "Only " + leader + " was timed, so there is nothing to choose.";
        }
        List<String> winners = ranking.winners().stream().map(Standing::name).toList();
        if (winners.size() == 1) {
            Standing next = standings.get(1);
            return "Pick " + leader + ": the runner-up, " + next.name() + ", takes "
                    + number(next.ratio().value()) + " times as long.";
        }
        int rounds = ranking.roundsToSettle();
        String tied = String.join(", ", winners.subList(0, winners.size() - 1)) + " and "
                + winners.get(winners.size() - 1) + " cannot be told apart";
        if (rounds == 0) {
            return tied + ": the gap is under 2%, so pick any of them.";
        }
        return tied
                + (rounds > Ranking.MOST_ROUNDS
                        ? ": at this noise, even " + Ranking.MOST_ROUNDS + " rounds would not settle it."
                        : ": about " + rounds + " rounds (-f " + rounds + ") would settle it.");
    }

    /** A name from a file may hold line breaks or a terminal's escape codes. */
    static String printable(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }
}
