package merge2048.timing;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.ToIntFunction;
import merge2048.results.stats.StoppingRule;

/**
 * Decides who plays next, and when the run is over. Every job gets one round before any gets the next. A contestant sits out
 * once the {@link StoppingRule} has settled its place, and the run ends when all do, or when its {@link Budget} is spent.
 */
public final class Scheduler {
    private static final long ORDER_SEED = 2048;

    /** A round is played again if the run was suspended in it, as by Ctrl-Z. That must not make a run endless. */
    private static final int MOST_RETRIES = 3;

    /**
     * One round of one job.
     *
     * @param round counted from 0
     * @param retries how often this round has been thrown away because the run was paused in it
     */
    public record Step(Contest contest, List<Contestant> contestants, int round, int retries) {}

    private final Plan plan;
    private final Budget budget;
    private final Scoreboard scoreboard;
    private final Host host;
    private final Random random = new Random(ORDER_SEED);
    private final Deque<Step> waiting = new ArrayDeque<>();

    /** The number of this run's first round. It is more than 0 where an earlier run is continued. */
    private final int firstRound;

    private int roundsPlanned;
    private Duration roundStart = Duration.ZERO;
    private int forksOfRound;
    private Optional<Duration> expectedEnd = Optional.empty();
    private boolean aborted;

    public Scheduler(Plan plan, Scoreboard scoreboard, Host host) {
        this.plan = plan;
        this.scoreboard = scoreboard;
        this.host = host;
        budget = Budget.of(plan.request());
        firstRound = scoreboard.rounds();
    }

    /** The step that {@link #play} will take; empty once the run is over. */
    public Optional<Step> next() {
        if (waiting.isEmpty() && !aborted) {
            planRound();
        }
        return aborted ? Optional.empty() : Optional.ofNullable(waiting.peek());
    }

    /** The last round, counted from 1, where the number of rounds is fixed. */
    public OptionalInt finalRound() {
        return budget.hasFixedRounds() ? OptionalInt.of(firstRound + budget.rounds()) : OptionalInt.empty();
    }

    /** When the run should end, by the forks that are still needed and what the last ones took. */
    public Optional<Duration> expectedEnd() {
        return expectedEnd;
    }

    private void planRound() {
        int round = firstRound + roundsPlanned;
        Duration now = host.elapsed();
        Duration timeOfPreviousRound = now.minus(roundStart);
        boolean mandatory = roundsPlanned == 0 || round < StoppingRule.FEWEST_ROUNDS;
        if (!mandatory && !budget.hasTimeFor(now, timeOfPreviousRound)) {
            return;
        }
        ToIntFunction<String> roundsLeft = roundsLeft();
        long forksLeft = 0;
        int forksOfPreviousRound = forksOfRound;
        forksOfRound = 0;
        for (Contest contest : plan.contests()) {
            List<Contestant> playing = new ArrayList<>();
            int fewest = scoreboard.awaitsRetry(contest) ? 1 : 0; // a ratio needs a round that both have played
            for (Contestant one : contest.contestants()) {
                int left = scoreboard.isOut(contest, one)
                        ? 0
                        : Math.max(fewest, roundsLeft.applyAsInt(contest.keyOf(one)));
                forksLeft += left;
                if (left > 0) {
                    playing.add(one);
                    forksOfRound++;
                }
            }
            if (!playing.isEmpty()) {
                waiting.add(new Step(contest, playing, round, 0));
            }
        }
        // After one round there is no noise to go by, so the rule cannot tell how many more it will ask for.
        boolean canEstimateEnd = roundsPlanned > 0 && (budget.hasFixedRounds() || !mandatory);
        if (canEstimateEnd && !waiting.isEmpty()) {
            Duration end = now.plus(timeOfPreviousRound.multipliedBy(forksLeft).dividedBy(forksOfPreviousRound));
            expectedEnd = Optional.of(Collections.min(List.of(end, requireNonNullElse(budget.time(), end))));
        }
        roundsPlanned++;
        roundStart = now;
    }

    /** Gives the rounds that a row still needs, for its key. */
    private ToIntFunction<String> roundsLeft() {
        StoppingRule rule = budget.rule();
        if (rule == null) {
            return key -> budget.rounds() - roundsPlanned;
        }
        Map<String, Integer> left = rule.roundsLeft(scoreboard.analysis());
        return key -> left.getOrDefault(key, StoppingRule.FEWEST_ROUNDS);
    }

    /** Plays the next step, and enters it on the scoreboard. The outcome is empty if the step has to be repeated. */
    public Round.Outcome play() throws InterruptedException {
        Step step = waiting.remove();
        int pauses = host.pauses();
        Round.Outcome outcome = new Round(step.contest, step.round, host, random).play(step.contestants);
        // A pause may have inflated a time, or made a healthy fork look hung, so nothing of this round counts.
        if (host.pauses() > pauses && step.retries < MOST_RETRIES) {
            waiting.addFirst(new Step(step.contest, step.contestants, step.round, step.retries + 1));
            return new Round.Outcome();
        }
        if (host.pauses() > pauses) {
            outcome.disturbances().add(DisturbanceFinder.PAUSED);
        }
        scoreboard.add(step.contest, outcome);
        aborted = plan.request().jmh().failsOnError() && !outcome.failures().isEmpty();
        return outcome;
    }
}
