package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import merge2048.results.Conditions;
import merge2048.results.Fork;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.JmhScore;

/** The run so far: a row for each contestant, which grows by a fork in each round that it plays. */
public final class Scoreboard {
    private final Plan plan;
    private final String name;
    private final Map<String, Result> rows = new LinkedHashMap<>();

    /** The keys of the rows that failed in the run that is continued, and have not been timed since. */
    private final Set<String> toRetry = new HashSet<>();

    /** {@code name} is what reports call the run. */
    public Scoreboard(Plan plan, String name) {
        this.plan = plan;
        this.name = name;
        Run saved = plan.request().continued();
        for (Contest contest : plan.contests()) {
            for (Contestant one : contest.contestants()) {
                rows.put(contest.keyOf(one), plan.emptyRow(contest, one));
            }
        }
        if (saved != null) {
            resume(saved);
        }
    }

    /** Starts from the forks of an earlier run of the same plan, and refuses any other. */
    private void resume(Run saved) {
        Continuation.check(saved, plan);
        for (Result old : saved.results()) {
            Result planned = requireNonNull(rows.get(old.key()));
            Conditions then = old.conditions();
            put(
                    planned,
                    old.forks(),
                    planned.conditions().disturbedBy(then.disturbances()).failedFor(then.failure()));
            if (old.failed() && !planned.failed()) {
                toRetry.add(old.key());
            }
        }
    }

    void add(Contest contest, Round.Outcome outcome) {
        for (Contestant one : contest.contestants()) {
            Result row = row(contest, one);
            List<Fork> forks = new ArrayList<>(row.forks());
            Stream.ofNullable(outcome.forks().get(one)).forEach(forks::add);
            Conditions conditions = row.conditions().disturbedBy(outcome.disturbances());
            String failure = outcome.failures().get(one);
            boolean hasPlayed = failure != null || outcome.forks().containsKey(one);
            if (hasPlayed && toRetry.remove(row.key())) {
                conditions = plan.emptyRow(contest, one).conditions().disturbedBy(conditions.disturbances());
            }
            put(row, forks, failure == null ? conditions : Plan.failed(conditions, failure));
        }
    }

    /**
     * Whether it has failed in this run, or in its check. An earlier run's failure stands only until it has been timed
     * again.
     */
    boolean isOut(Contest contest, Contestant contestant) {
        return row(contest, contestant).failed() && !toRetry.contains(contest.keyOf(contestant));
    }

    boolean awaitsRetry(Contest contest) {
        return contest.contestants().stream().map(contest::keyOf).anyMatch(toRetry::contains);
    }

    private Result row(Contest contest, Contestant contestant) {
        return requireNonNull(rows.get(contest.keyOf(contestant)));
    }

    /** Replaces a row by one with these forks and conditions. */
    private void put(Result row, List<Fork> forks, Conditions conditions) {
        Result next =
                new Result(row.job(), row.contestant(), JmhScore.of(forks, row.unit()), forks, List.of(), conditions);
        OptionalDouble bytes = next.bytesPerOperation();
        // With -prof gc, the bytes are also saved where tools that read JMH's files look for them.
        if (plan.request().jmh().hasProfiler() && bytes.isPresent()) {
            LabelledScore labelled =
                    new LabelledScore(LabelledScore.BYTES, forks.size(), bytes.getAsDouble(), Double.NaN, "B/op");
            next = next.with(List.of(labelled), conditions);
        }
        rows.put(row.key(), next);
    }

    /** The number of rounds in which some fork has finished. */
    int rounds() {
        Stream<Fork> forks = rows.values().stream().flatMap(row -> row.forks().stream());
        return forks.mapToInt(fork -> fork.round() + 1).reduce(0, Math::max);
    }

    /** It has a row for each contestant that has a score or has failed. */
    public Run soFar() {
        return run(false);
    }

    public Run finalRun() {
        return run(true);
    }

    private Run run(boolean ended) {
        List<Result> results = new ArrayList<>(rows.values());
        results.removeIf(row -> row.forks().isEmpty() && !row.failed());
        return plan.run(name, results, ended);
    }

    public Analysis analysis() {
        return Analysis.of(List.of(soFar()), plan.request().baseline());
    }
}
