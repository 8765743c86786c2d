package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.harness.Boards;
import merge2048.privacy.SecretFlags;
import merge2048.results.Conditions;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.JmhScore;

/** What a run will time, and in what set-up. */
public record Plan(Request request, List<Contest> contests, SetUp setUp) {
    /** Whether a row's kernel moves many boards in one call. */
    public boolean movesBatches(Result row) {
        return contests.stream()
                .flatMap(contest -> contest.contestants().stream())
                .anyMatch(
                        one -> one.name().equals(row.contestant()) && one.fit().movesBatches());
    }

    /** A contestant's row before it has been timed. It has failed already if the check found it wrong. */
    Result emptyRow(Contest contest, Contestant contestant) {
        List<String> flags = new ArrayList<>(contestant.runtime().facts().flags());
        flags.addAll(ForkFlags.of(contest, contestant, request.inRounds()));
        Map<Fact, String> all = new HashMap<>(requireNonNull(setUp.facts().get(contestant.runtime())));
        all.put(Fact.FLAGS, SecretFlags.hide(flags));
        all.put(Fact.KERNEL_HASH, contestant.code().hash());
        if (contest.boards() instanceof Boards.Given given) {
            all.put(Fact.BOARDS, String.valueOf(given.total()));
            all.put(Fact.SAMPLE, given.count() < given.total() ? String.valueOf(given.count()) : "");
        }
        Conditions conditions = Conditions.of(all, request.inRounds() ? contest.pace() : null);
        if (contestant.fit() instanceof Fit.Wrong wrong) {
            conditions = failed(conditions, wrong.reason());
        }
        Job job = contest.job().on(contestant.runtime().name());
        return new Result(
                job, contestant.name(), JmhScore.of(List.of(), contest.unit()), List.of(), List.of(), conditions);
    }

    /**
     * Results keep only the reason's first line, which is in our own words. Whatever a user's code has said stands
     * below it, since that may hold a password or a path in any form.
     */
    static Conditions failed(Conditions conditions, String reason) {
        return conditions.failedFor(reason.split(":?\\R", 2)[0]);
    }

    /** The run of this plan that has these rows so far. */
    Run run(String name, List<Result> rows, boolean ended) {
        Run old = request.continued();
        int continuations = 0;
        if (old != null) {
            boolean hasAddedForks = forks(rows) > forks(old.results());
            continuations = old.history().continuations() + (hasAddedForks ? 1 : 0);
        }
        boolean complete = ended && rows.stream().noneMatch(Result::failed);
        return new Run(
                name,
                new Run.History(
                        setUp.date(), request.inRounds(), request.length().quick(), continuations, complete),
                rows);
    }

    private static int forks(List<Result> rows) {
        return rows.stream().mapToInt(row -> row.forks().size()).sum();
    }
}
