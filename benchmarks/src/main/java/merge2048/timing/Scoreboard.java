package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    private int continuations;

    /** {@code name} is what reports call the run. */
    public Scoreboard(Plan plan, String name) {
        this.plan = plan;
        this.name = name;
        for (Contest contest : plan.contests()) {
            contest.contestants()
                    .forEach(contestant -> rows.put(contest.keyOf(contestant), plan.emptyRow(contest, contestant)));
        }
    }

    /** Starts from the forks of an earlier run of the same plan, and refuses any other. */
    public void resume(Run saved) {
        Continuation.check(saved, plan);
        continuations = saved.history().continuations() + 1;
        for (Result old : saved.results()) {
            Result row = requireNonNull(rows.get(old.key()));
            String failure = (old.failed() ? old : row).conditions().failure();
            update(
                    row,
                    old.forks(),
                    new Conditions(row.conditions().facts(), old.conditions().disturbances(), failure));
        }
    }

    void add(Contest contest, int round, Round.Outcome outcome) {
        for (Contestant contestant : contest.contestants()) {
            Result row = row(contest, contestant);
            List<String> disturbances = new ArrayList<>(row.conditions().disturbances());
            outcome.disturbances().forEach(sign -> Disturbances.note(sign, round, disturbances));
            String failure =
                    outcome.failures().getOrDefault(contestant, row.conditions().failure());
            List<Fork> forks = new ArrayList<>(row.forks());
            Optional.ofNullable(outcome.forks().get(contestant)).ifPresent(forks::add);
            update(row, forks, new Conditions(row.conditions().facts(), disturbances, "").failing(failure));
        }
    }

    Result row(Contest contest, Contestant contestant) {
        return requireNonNull(rows.get(contest.keyOf(contestant)));
    }

    /** With {@code -prof gc}, the bytes are also saved where tools that read JMH's files look for them. */
    private void update(Result row, List<Fork> forks, Conditions conditions) {
        Result longer =
                new Result(row.job(), row.contestant(), Score.of(forks, row.unit()), forks, List.of(), conditions);
        List<Figure> bytes = longer.bytesPerOperation().stream()
                .mapToObj(mean -> new Figure(Figure.BYTES, forks.size(), mean, Double.NaN, "B/op"))
                .toList();
        rows.put(
                row.key(),
                plan.request().jmh().parsed().getProfilers().isEmpty() ? longer : longer.with(bytes, conditions));
    }

    /** The number of rounds in which some fork has finished. */
    int rounds() {
        return rows.values().stream()
                .flatMap(row -> row.forks().stream())
                .mapToInt(fork -> fork.round() + 1)
                .max()
                .orElse(0);
    }

    /** It has a row for each contestant that has a score or has failed. */
    public Run run(boolean ended) {
        List<Result> results = rows.values().stream()
                .filter(row -> row.failed() || !row.forks().isEmpty())
                .toList();
        return plan.run(name, results, continuations, ended);
    }

    public Analysis analysis() {
        return Analysis.of(List.of(run(false)), plan.request().baseline());
    }
}
