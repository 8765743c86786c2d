package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.harness.Boards;
import merge2048.process.JavaRuntime;
import merge2048.results.Conditions;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Privacy;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;

/**
 * What a run will time, and in what set-up.
 *
 * @param date when the run began, in UTC
 * @param facts those that all contestants on a runtime share
 */
public record Plan(Request request, List<Contest> contests, String date, Map<JavaRuntime, Map<Fact, String>> facts) {
    /** A contestant's row before it has been timed. It has failed already if the check found it wrong. */
    Result emptyRow(Contest contest, Contestant contestant) {
        List<String> flags = new ArrayList<>(contestant.runtime().facts().flags());
        flags.addAll(ForkFlags.of(contest, contestant, request.inRounds()));
        Map<Fact, String> all = new HashMap<>(requireNonNull(facts.get(contestant.runtime())));
        all.put(Fact.FLAGS, Privacy.flags(flags));
        all.put(Fact.KERNEL_HASH, contestant.code().hash());
        all.put(Fact.ITERATIONS, request.inRounds() ? contest.pace().toString() : "");
        all.put(Fact.BOARDS, contest.boards() instanceof Boards.Listed own ? String.valueOf(own.count()) : "");
        Conditions conditions = new Conditions(all, List.of(), "")
                .with(List.of(), contestant.fit().failure());
        Job job = contest.job().on(contestant.runtime().name());
        return new Result(
                job, contestant.name(), Score.of(List.of(), contest.unit()), List.of(), List.of(), conditions);
    }

    /** The run of this plan that has these rows so far. */
    Run run(String name, List<Result> rows, boolean ended) {
        Run old = request.continued();
        int continuations =
                old == null ? 0 : old.history().continuations() + (forks(rows) > forks(old.results()) ? 1 : 0);
        boolean complete = ended && rows.stream().noneMatch(Result::failed);
        return new Run(name, new Run.History(date, request.inRounds(), request.quick(), continuations, complete), rows);
    }

    private static int forks(List<Result> rows) {
        return rows.stream().mapToInt(row -> row.forks().size()).sum();
    }
}
