package merge2048.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Unit;

/**
 * The contestants of one job, fastest first. Each is compared with the leader, never with its neighbour, or ties would
 * chain.
 *
 * @param source the file or files that they come from
 * @param roundsToSettle about how many rounds would split the ties or show them to be within 2%; 0 if nothing is open,
 *     and above {@link #MOST_ROUNDS} if no practical number would
 */
public record Ranking(Job job, String source, Unit unit, List<Standing> standings, int roundsToSettle) {
    public static final int MOST_ROUNDS = 1000;

    private static final int FEWEST_ROUNDS = 6;

    /** One contestant, with its time and its forks' in nanoseconds per operation. */
    public record Standing(Result result, double nanos, List<Double> forks, Ratio ratio, Verdict verdict) {
        public String name() {
            return result.contestant();
        }
    }

    static Ranking of(String source, List<Result> results, boolean inRounds) {
        record Entry(Result result, Sample sample) {}
        List<Entry> entries = results.stream()
                .map(result -> new Entry(result, Sample.of(result)))
                .sorted(Comparator.comparingDouble((Entry entry) -> entry.sample.nanos())
                        .thenComparing(entry -> entry.result.contestant()))
                .toList();
        // The data chose the leader, so the risk is spread over every pair that it might have been in.
        double risk = Ratio.RISK / Math.max(entries.size() * (entries.size() - 1.0) / 2, 1);
        Entry leader = entries.get(0);
        List<Standing> standings = new ArrayList<>();
        int rounds = 0;
        for (Entry entry : entries.subList(1, entries.size())) {
            Ratio ratio = Ratio.of(entry.sample, leader.sample, inRounds, risk);
            standings.add(
                    standing(entry.result, entry.sample, ratio, ratio.isSlower() ? Verdict.SLOWER : Verdict.TIED));
            if (!ratio.isSlower()) {
                rounds = roundsToSettle(entry.sample, leader.sample, inRounds, risk, rounds);
            }
        }
        boolean alone = standings.stream().allMatch(standing -> standing.verdict == Verdict.SLOWER);
        standings.add(
                0, standing(leader.result, leader.sample, new Ratio(1, 0), alone ? Verdict.FASTEST : Verdict.TIED));
        Unit unit = Unit.parse(leader.result.unit()).orElseThrow();
        return new Ranking(leader.result.job(), source, unit, List.copyOf(standings), rounds);
    }

    /** The leader, and those that cannot be told from it. */
    public List<Standing> winners() {
        return standings.stream()
                .filter(standing -> standing.verdict != Verdict.SLOWER)
                .toList();
    }

    private static Standing standing(Result result, Sample sample, Ratio ratio, Verdict verdict) {
        return new Standing(
                result, sample.nanos(), Arrays.stream(sample.forks()).boxed().toList(), ratio, verdict);
    }

    /** The rounds at which, with the same noise, the interval is narrower than the gap seen or than 2%. */
    private static int roundsToSettle(Sample slow, Sample fast, boolean inRounds, double risk, int atLeast) {
        Ratio now = Ratio.of(slow, fast, inRounds, risk);
        if (!now.hasInterval()) {
            return Math.max(atLeast, FEWEST_ROUNDS);
        }
        double goal = Math.log(Math.max(now.value(), Ratio.TIE));
        double count = Math.min(slow.count(), fast.count());
        if (now.margin() < goal) {
            return atLeast;
        }
        int rounds = Math.max((int) Math.min(count, MOST_ROUNDS) + 1, Math.max(atLeast, FEWEST_ROUNDS));
        while (rounds <= MOST_ROUNDS && Ratio.margin(slow, fast, inRounds, risk, rounds / count) >= goal) {
            rounds += rounds < 20 ? 1 : rounds < 100 ? 5 - rounds % 5 : 50 - rounds % 50;
        }
        return rounds;
    }
}
