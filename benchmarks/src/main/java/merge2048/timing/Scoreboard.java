package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Conditions;
import merge2048.results.Figure;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.stats.Analysis;

/** The run so far: a row for each contestant, which grows by a fork in each round that it plays. */
public final class Scoreboard {
    private final Plan plan;
    private final String name;
    private final Map<String, Result> rows = new LinkedHashMap<>();

    /** {@code name} is what reports call the run. */
    public Scoreboard(Plan plan, String name) {
        this.plan = plan;
        this.name = name;
        for (Contest contest : plan.contests()) {
            contest.contestants().forEach(one -> rows.put(contest.keyOf(one), plan.emptyRow(contest, one)));
        }
        if (plan.request().continued() != null) {
            resume(plan.request().continued());
        }
    }

    /** Starts from the forks of an earlier run of the same plan, and refuses any other. */
    private void resume(Run saved) {
        Continuation.check(saved, plan);
        for (Result old : saved.results()) {
            Conditions then = old.conditions();
            extend(requireNonNull(rows.get(old.key())), old.forks(), then.disturbances(), then.failure());
        }
    }

    void add(Contest contest, Round.Outcome outcome) {
        for (Contestant one : contest.contestants()) {
            List<Fork> fork = Stream.ofNullable(outcome.forks().get(one)).toList();
            String failure = outcome.failures().getOrDefault(one, "");
            extend(row(contest, one), fork, outcome.disturbances(), failure);
        }
    }

    Result row(Contest contest, Contestant contestant) {
        return requireNonNull(rows.get(contest.keyOf(contestant)));
    }

    private void extend(Result row, List<Fork> moreForks, Collection<String> disturbances, String failure) {
        List<Fork> forks =
                Stream.concat(row.forks().stream(), moreForks.stream()).toList();
        Conditions conditions = row.conditions().with(disturbances, failure);
        Result longer =
                new Result(row.job(), row.contestant(), Score.of(forks, row.unit()), forks, List.of(), conditions);
        // With -prof gc, the bytes are also saved where tools that read JMH's files look for them.
        List<Figure> bytes = longer.bytesPerOperation().stream()
                .filter(mean -> !plan.request().jmh().parsed().getProfilers().isEmpty())
                .mapToObj(mean -> new Figure(Figure.BYTES, forks.size(), mean, Double.NaN, "B/op"))
                .toList();
        rows.put(row.key(), longer.with(bytes, conditions));
    }

    /** The number of rounds in which some fork has finished. */
    int rounds() {
        Stream<Fork> forks = rows.values().stream().flatMap(row -> row.forks().stream());
        return forks.mapToInt(fork -> fork.round() + 1).reduce(0, Math::max);
    }

    /** It has a row for each contestant that has a score or has failed. */
    public Run run(boolean ended) {
        List<Result> results = new ArrayList<>(rows.values());
        results.removeIf(row -> row.forks().isEmpty() && !row.failed());
        return plan.run(name, results, ended);
    }

    public Analysis analysis() {
        return Analysis.of(List.of(run(false)), plan.request().baseline());
    }
}
