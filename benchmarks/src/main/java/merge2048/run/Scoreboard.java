package merge2048.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.plan.Contestant;
import merge2048.plan.Lineup;
import merge2048.plan.Plan;
import merge2048.plan.Task;
import merge2048.process.Machine;
import merge2048.results.CsvResultWriter;
import merge2048.results.Figure;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.RunFact;
import merge2048.results.Unit;

/** The forks that have finished so far, as the rows of a result file. */
public final class Scoreboard {
    /** One contestant on one job. */
    private static final class Row {
        final Map<RunFact, String> facts;
        final List<Fork> forks = new ArrayList<>();
        List<Figure> savedFigures = List.of();
        String failure;
        boolean skipped;

        Row(Map<RunFact, String> facts, String failure) {
            this.facts = facts;
            this.failure = failure;
        }
    }

    private final Plan plan;
    private final RunFacts runFacts;
    private final Map<String, Row> rows = new HashMap<>();

    /** For each job and each kind of disturbance, the rounds that showed it, counted from 1. */
    private final Map<Job, Map<String, List<String>>> disturbances = new HashMap<>();

    private final Map<RunFact, String> progress = new EnumMap<>(Map.of(RunFact.STATUS, "partial"));
    private int rounds;

    public Scoreboard(Plan plan, RunFacts runFacts) {
        this.runFacts = runFacts;
        this.plan = plan;
        for (Lineup lineup : plan.lineups()) {
            for (Contestant contestant : lineup.contestants()) {
                rows.put(
                        lineup.task().rowKey(contestant),
                        new Row(
                                runFacts.of(lineup.task(), contestant),
                                summary(contestant.fit().failure())));
            }
        }
    }

    /** Starts from the forks of an earlier run of the same plan, and refuses any other. */
    public void resume(ResultFile saved) {
        runFacts.checkContinues(saved, plan);
        for (Result result : saved.results()) {
            Row row = row(result.key());
            row.forks.addAll(result.forks());
            row.savedFigures = result.figures();
            row.failure = result.failed() ? result.fact(RunFact.FAILURE) : row.failure;
            row.facts.put(RunFact.DISTURBANCES, result.fact(RunFact.DISTURBANCES));
            result.forks().forEach(fork -> rounds = Math.max(rounds, fork.round() + 1));
            progress.put(RunFact.DATE, result.fact(RunFact.DATE));
            progress.put(RunFact.ROUND_SECONDS, result.fact(RunFact.ROUND_SECONDS));
            progress.put(RunFact.CONTINUATIONS, String.valueOf(result.number(RunFact.CONTINUATIONS) + 1));
        }
    }

    void add(Lineup lineup, RoundResult result) {
        Task task = lineup.task();
        for (Measurement measurement : result.measurements()) {
            row(measurement.fork().rowKey()).forks.add(asSaved(measurement, task.unit()));
            rounds = Math.max(rounds, measurement.fork().round() + 1);
        }
        result.failures().forEach((contestant, failure) -> {
            Row row = row(task.rowKey(contestant));
            row.skipped = failure.kind() == ForkFailure.Kind.REFUSED && row.forks.isEmpty();
            row.failure = summary(failure.reason());
        });
        for (String disturbance : result.disturbances()) {
            disturbances
                    .computeIfAbsent(task.job(), job -> new LinkedHashMap<>())
                    .computeIfAbsent(disturbance, kind -> new ArrayList<>())
                    .add(String.valueOf(rounds));
        }
    }

    private static String summary(String failure) {
        return Machine.shareable(failure.lines().findFirst().orElse(""));
    }

    /** Rounded as a file has it, so that the run and {@code compare} agree to the last digit. */
    private static Fork asSaved(Measurement measurement, Unit unit) {
        Function<List<Turn>, Double> score = turns -> rounded(unit.fromNanos(Turn.nanosPerOperation(turns)));
        return new Fork(
                measurement.fork().round(),
                score.apply(measurement.turns()),
                measurement.iterations().stream().map(score).toList(),
                rounded(measurement.heatFactor()),
                measurement.cold());
    }

    private static double rounded(double value) {
        return Double.parseDouble(CsvResultWriter.decimal(value));
    }

    void setRoundTime(Duration time) {
        progress.put(
                RunFact.ROUND_SECONDS,
                String.valueOf(Math.max(time.plusMillis(500).toSeconds(), 1)));
    }

    /** Marks the run as complete, and returns true, unless a contestant has failed. */
    public boolean finish() {
        boolean complete = results().stream().noneMatch(Result::failed);
        progress.put(RunFact.STATUS, complete ? "complete" : "partial");
        return complete;
    }

    /** The number of rounds in which some fork has finished. */
    public int rounds() {
        return rounds;
    }

    /** The contestants that have neither failed nor been skipped. */
    List<Contestant> healthy(Lineup lineup) {
        return lineup.contestants().stream()
                .filter(contestant ->
                        row(lineup.task().rowKey(contestant)).failure.isEmpty())
                .toList();
    }

    /** A row for each contestant that has a score or has failed. */
    public List<Result> results() {
        return plan.lineups().stream()
                .flatMap(lineup -> results(lineup).stream())
                .toList();
    }

    public List<Result> results(Lineup lineup) {
        List<Result> results = new ArrayList<>();
        Task task = lineup.task();
        for (Contestant contestant : lineup.contestants()) {
            Row row = row(task.rowKey(contestant));
            if (!row.skipped && !(row.forks.isEmpty() && row.failure.isEmpty())) {
                Map<RunFact, String> facts = new EnumMap<>(row.facts);
                facts.putAll(progress);
                facts.put(RunFact.FAILURE, row.failure);
                facts.put(RunFact.DISTURBANCES, describeDisturbances(task.job(), row));
                results.add(Result.ofForks(
                        task.jobOf(contestant),
                        contestant.name(),
                        task.unit(),
                        List.copyOf(row.forks),
                        row.savedFigures,
                        facts));
            }
        }
        return results;
    }

    /** Those of an earlier run, if this one continues it, and then its own. */
    private String describeDisturbances(Job job, Row row) {
        Stream<String> own = disturbances.getOrDefault(job, Map.of()).entrySet().stream()
                .map(seen -> seen.getKey() + " (round " + String.join(", ", seen.getValue()) + ")");
        return Stream.concat(Stream.of(row.facts.getOrDefault(RunFact.DISTURBANCES, "")), own)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("; "));
    }

    private Row row(String key) {
        return Objects.requireNonNull(rows.get(key));
    }
}
