package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.harness.Boards;
import merge2048.process.JvmFacts;
import merge2048.results.Conditions;
import merge2048.results.Fact;
import merge2048.results.Privacy;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;

/**
 * What a run will time, and in what set-up.
 *
 * @param start its history before the first fork
 * @param factsByRow each contestant's set-up, by the {@linkplain Contest#keyOf key} of its row
 */
public record Plan(
        Request request, List<Contest> contests, Run.History start, Map<String, Map<Fact, String>> factsByRow) {
    /**
     * Adds the facts of each contestant to those that all share.
     *
     * @param date when the run began. It is the salt of the hidden flags' hash, so a continued run keeps its first date.
     */
    static Plan of(Request request, List<Contest> contests, String date, Map<Fact, String> shared) {
        Map<List<String>, String> hashes = new HashMap<>(); // each is slow to make
        Map<String, Map<Fact, String>> factsByRow = new HashMap<>();
        for (Contest contest : contests) {
            for (Contestant contestant : contest.contestants()) {
                JvmFacts jvm = contestant.runtime().facts();
                List<String> flags = new ArrayList<>(jvm.flags());
                flags.addAll(ForkFlags.of(contest, contestant, request.inRounds()));
                Map<Fact, String> facts = new HashMap<>(shared);
                facts.put(Fact.JDK, jvm.jdk());
                facts.put(Fact.FLAGS, Privacy.flags(flags));
                facts.put(
                        Fact.FLAGS_HASH,
                        hashes.computeIfAbsent(jvm.flags(), users -> Privacy.hashOfHidden(users, date)));
                facts.put(Fact.VECTOR_BITS, jvm.hasVectorModule() ? String.valueOf(jvm.vectorBits()) : "none");
                facts.put(Fact.JIT, jvm.optimises() ? "optimising" : "limited");
                facts.put(Fact.KERNEL_HASH, contestant.code().hash());
                facts.put(Fact.ITERATIONS, request.inRounds() ? contest.pace().toString() : "");
                facts.put(
                        Fact.BOARDS, contest.boards() instanceof Boards.Listed own ? String.valueOf(own.count()) : "");
                factsByRow.put(contest.keyOf(contestant), facts);
            }
        }
        return new Plan(
                request, contests, new Run.History(date, request.inRounds(), request.quick(), 0, false), factsByRow);
    }

    /** A contestant's row before it has been timed. It has failed already if the check found it wrong. */
    Result emptyRow(Contest contest, Contestant contestant) {
        Conditions conditions =
                new Conditions(requireNonNull(factsByRow.get(contest.keyOf(contestant))), List.of(), "");
        Score none = Score.of(List.of(), contest.unit());
        return new Result(
                contest.jobOf(contestant),
                contestant.name(),
                none,
                List.of(),
                List.of(),
                conditions.failing(contestant.fit().failure()));
    }
}
