package merge2048.run;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import merge2048.plan.Budget;
import merge2048.plan.Contestant;
import merge2048.plan.Lineup;
import merge2048.plan.Plan;
import merge2048.results.stats.StoppingRule;

/**
 * Decides who plays next, and when the run is over. Every job gets one round before any gets the next. A contestant sits out
 * once the {@link StoppingRule} has settled its place, and the run ends when all do, or when the budget is spent.
 */
public final class Scheduler {
    private static final long ORDER_SEED = 2048;

    /** A machine that keeps pausing must not make a run endless. */
    private static final int MOST_REPEATS = 3;

    /**
     * One round of one job.
     *
     * @param round counted from 0; negative for a warm-up round, which counts for nothing
     * @param lastRound counted from 1, where the number of rounds is fixed
     * @param repeats how often this round has been thrown away because the run was paused in it
     */
    public record Step(Lineup lineup, List<Contestant> contestants, int round, int lastRound, int repeats) {}

    private final Plan plan;
    private final Scoreboard scoreboard;
    private final Host host;
    private final Random random = new Random(ORDER_SEED);
    private final Deque<Step> waiting = new ArrayDeque<>();

    /** More than 0 where an earlier run is continued. */
    private final int firstRound;

    private int roundsPlanned;
    private Duration roundStart = Duration.ZERO;
    private boolean aborted;

    public Scheduler(Plan plan, Scoreboard scoreboard, Host host) {
        this.plan = plan;
        this.scoreboard = scoreboard;
        this.host = host;
        firstRound = scoreboard.rounds();
        roundsPlanned = -plan.settings().warmUpRounds();
    }

    /** The step that {@link #play} will take; empty once the run is over. */
    public Optional<Step> next() {
        if (waiting.isEmpty() && !aborted) {
            planRound();
        }
        return aborted ? Optional.empty() : Optional.ofNullable(waiting.peek());
    }

    private void planRound() {
        Budget budget = plan.budget();
        int round = roundsPlanned < 0 ? roundsPlanned : firstRound + roundsPlanned;
        boolean owed = roundsPlanned <= 0 || round < budget.fewestRounds();
        Duration now = host.elapsed();
        if (roundsPlanned >= budget.mostRounds() || !(owed || budget.hasTimeFor(now, now.minus(roundStart)))) {
            return;
        }
        for (Lineup lineup : plan.lineups()) {
            List<Contestant> playing = stillIn(lineup);
            if (!playing.isEmpty()) {
                waiting.add(new Step(lineup, playing, round, firstRound + budget.mostRounds(), 0));
            }
        }
        roundsPlanned++;
        roundStart = now;
    }

    private List<Contestant> stillIn(Lineup lineup) {
        Set<String> settled = plan.budget().stopsEarly()
                ? StoppingRule.settled(
                        scoreboard.results(lineup), plan.settings().baseline())
                : Set.of();
        return scoreboard.healthy(lineup).stream()
                .filter(contestant -> !settled.contains(lineup.task().rowKey(contestant)))
                .toList();
    }

    /** Plays the next step, and enters it on the scoreboard. Returns nothing if the step has to be repeated. */
    public RoundResult play() throws InterruptedException {
        Step step = waiting.remove();
        int pauses = host.pauses();
        RoundResult result =
                new Round(step.lineup, Math.max(step.round, 0), host, random).play(step.contestants, this::endsRun);
        // A pause may have entered a score, or made a healthy fork look hung, so nothing of this round counts.
        if (host.pauses() > pauses && step.repeats < MOST_REPEATS) {
            waiting.addFirst(new Step(step.lineup, step.contestants, step.round, step.lastRound, step.repeats + 1));
            return RoundResult.empty();
        }
        if (host.pauses() > pauses) {
            result.disturbances().add(Disturbances.PAUSED);
        }
        if (step.round < 0) {
            result = new RoundResult(List.of(), result.failures(), Set.of());
        }
        scoreboard.add(step.lineup, result);
        if (waiting.isEmpty()) {
            scoreboard.setRoundTime(host.elapsed().minus(roundStart));
        }
        aborted = result.failures().values().stream().anyMatch(this::endsRun);
        return result;
    }

    private boolean endsRun(ForkFailure failure) {
        return failure.kind() == ForkFailure.Kind.FATAL
                || (failure.kind() == ForkFailure.Kind.FAILED && plan.settings().stopsOnFailure());
    }
}
