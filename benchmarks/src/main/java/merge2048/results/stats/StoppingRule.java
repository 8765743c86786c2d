package merge2048.results.stats;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import org.jspecify.annotations.Nullable;

/**
 * Says which contestants of a job need no further rounds: those whose place is settled and whose ratio is known to a useful
 * width.
 *
 * <p>Looking at the usual intervals after every round would tell two identical kernels apart in one run of five. So an early
 * look uses a far smaller alpha, and only the last look has the usual one. This is the Haybittle–Peto rule.
 */
public final class StoppingRule {
    private static final int FEWEST_FORKS = 4;

    /** A ratio near 1 should be known to ±8%, and a large one less exactly: 2 to ±13%, and 10 to ±24%. */
    private static final double USEFUL_MARGIN = Math.log(1.08);

    private static final double MARGIN_PER_GAP = 0.06;

    /** The verdict gives the other three lean kernels' ratios to this one. */
    private static final String LEAN_REFERENCE = "flag";

    private StoppingRule() {}

    /** The {@linkplain Result#key() keys} of the settled rows, of those that one job has on all its runtimes. */
    public static Set<String> settled(List<Result> rows, @Nullable String baseline) {
        List<Ranking> rankings = Analysis.rank(List.of(ResultFile.ofRun("", rows)), baseline);
        Set<Standing> open = new HashSet<>();
        for (Ranking ranking : rankings) {
            for (Standing standing : ranking.standings()) {
                if (!isSettled(standing, ranking)) {
                    open.add(standing);
                }
                // On several runtimes, each kernel's change against the first runtime is an answer too.
                rankings.get(0)
                        .find(standing.name())
                        .filter(first -> !first.equals(standing) && !isChangeSettled(first, standing))
                        .ifPresent(first -> open.addAll(List.of(first, standing)));
            }
        }
        Set<String> settled = new HashSet<>();
        for (Ranking ranking : rankings) {
            // A reference stays for as long as others are measured against it.
            boolean allSettled = ranking.standings().stream().noneMatch(open::contains);
            ranking.standings().stream()
                    .filter(standing -> allSettled
                            || !(open.contains(standing) || references(ranking).contains(standing)))
                    .forEach(standing -> settled.add(standing.result().key()));
        }
        return settled;
    }

    private static List<Standing> references(Ranking ranking) {
        return Stream.concat(Stream.of(ranking.reference()), ranking.find(LEAN_REFERENCE).stream())
                .toList();
    }

    private static boolean isSettled(Standing standing, Ranking ranking) {
        double alpha = Math.min(Confidence.EARLY_ALPHA, ranking.alphaPerPair());
        return standing.forks() >= FEWEST_FORKS
                && ranking.standings().stream()
                        .allMatch(other -> other.equals(standing)
                                || isDecided(ranking.gap(standing, other).ratio(alpha)))
                && references(ranking).stream().allMatch(reference -> isSharp(ranking.ratio(standing, reference)));
    }

    private static boolean isChangeSettled(Standing first, Standing later) {
        Estimate change = new Sample(later.result()).over(new Sample(first.result()), true);
        return isDecided(change.ratio(Confidence.EARLY_ALPHA)) && isSharp(change.ratio(Confidence.ALPHA));
    }

    private static boolean isDecided(Ratio ratio) {
        return ratio.isSlower() || ratio.isFaster() || ratio.isNegligible();
    }

    private static boolean isSharp(Ratio ratio) {
        return ratio.margin() <= USEFUL_MARGIN + MARGIN_PER_GAP * Math.abs(Math.log(ratio.value()));
    }
}
