package merge2048.results.report;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;

/** Sums up the picks of several jobs. */
final class Winners {
    private static final int MOST_JOBS_NAMED = 2;

    private Winners() {}

    static String headline(List<Ranking> rankings, JobNames names) {
        if (rankings.stream()
                .allMatch(one -> one.job().ours().isEmpty() && one.results().size() == 1)) {
            return "Each job has one contestant. If a parameter names them, give its name to --by.";
        }
        return sentences(Rivals.ALL, rankings, names, won -> where(won, rankings.size(), names));
    }

    private static String where(List<Ranking> won, int jobs, JobNames names) {
        List<String> labels = won.stream().map(one -> names.label(one.job())).toList();
        return won.size() > MOST_JOBS_NAMED ? Wording.share(won.size(), jobs) : "on " + Wording.listed(labels);
    }

    /** Who wins which jobs, and why the others have no winner. {@code where} names the jobs of one of several winners. */
    static String sentences(Rivals rivals, List<Ranking> jobs, JobNames names, Function<List<Ranking>, String> where) {
        Map<String, List<Ranking>> wins = new LinkedHashMap<>();
        Set<String> cold = new LinkedHashSet<>();
        int ties = 0;
        int notWarm = 0;
        for (Ranking job : jobs) {
            Pick pick = rivals.pick(job);
            if (pick instanceof Pick.Clear clear) {
                String winner = names.contestant(clear.winner().name());
                wins.computeIfAbsent(winner, key -> new ArrayList<>()).add(job);
            } else if (pick instanceof Pick.NotWarm those) {
                those.cold().forEach(row -> cold.add(names.contestant(row.name())));
                notWarm++;
            } else if (pick instanceof Pick.Tie) {
                ties++;
            }
        }
        List<String> winners = new ArrayList<>();
        wins.entrySet().stream()
                .sorted(comparing(won -> -won.getValue().size()))
                .forEach(won -> {
                    List<Ranking> some = won.getValue();
                    String place = wins.size() == 1 ? Wording.share(some.size(), jobs.size()) : where.apply(some);
                    winners.add(won.getKey() + (winners.isEmpty() ? " is " + rivals.title : " wins") + " " + place);
                });
        String none = rivals == Rivals.ALL ? "No job has a clear winner" : "no idea is clearly the best in any job";
        String text = rivals.opening + (winners.isEmpty() ? none : String.join("; ", winners)) + ".";
        if (ties > 0 && ties < jobs.size()) {
            text += " The lead is tied " + Wording.share(ties, jobs.size()) + ".";
        }
        if (notWarm > 0) {
            String those = notWarm == jobs.size() ? "" : " " + Wording.share(notWarm, jobs.size());
            text += " There is no pick" + those + ", since " + Wording.listed(List.copyOf(cold))
                    + " had not warmed up.";
        }
        return text;
    }
}
