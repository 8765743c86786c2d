package merge2048.plan;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import merge2048.plan.RunSettings.IterationOverrides;

/**
 * How many rounds a run may have, and how long it may take.
 *
 * @param fewestRounds are played however long they take
 * @param time counted from the start of the program
 * @param stopsEarly whether a contestant leaves once its place is settled
 */
public record Budget(int fewestRounds, int mostRounds, Duration time, boolean stopsEarly) {
    private static final int ANY_NUMBER = 1_000_000;
    private static final Duration UNLIMITED = Duration.ofDays(365);

    /** For the eleven kernels of the default job, this makes 88 s. */
    private static final Duration PER_ROW = Duration.ofSeconds(8);

    /** Two contestants are usually versions of one kernel, and finding a gap of 5% between them can take this long. */
    private static final Duration SHORTEST = Duration.ofSeconds(57);

    /** The fewest rounds that give an interval. */
    private static final int TWO_ROUNDS = 2;

    private static final int ROUNDS_AT_THE_USERS_PACE = 6;

    static Budget of(List<Lineup> lineups, RunSettings settings) {
        Integer rounds = settings.rounds();
        Duration time = settings.time();
        if (time != null) {
            return new Budget(TWO_ROUNDS, rounds == null ? ANY_NUMBER : Math.max(rounds, 1), time, rounds == null);
        }
        if (rounds != null || !settings.overrides().equals(IterationOverrides.NONE)) {
            int count = rounds == null ? ROUNDS_AT_THE_USERS_PACE : Math.max(rounds, 1);
            return new Budget(count, count, UNLIMITED, false);
        }
        Duration total = Duration.ZERO;
        for (Lineup lineup : lineups) { // a fork that times only its first call is over in half the time
            Duration all = PER_ROW.multipliedBy(lineup.contestants().size());
            total = total.plus(lineup.task().benchmark().timesFirstCall() ? all.dividedBy(2) : all);
        }
        total = Collections.max(List.of(total, SHORTEST));
        return new Budget(
                3, ANY_NUMBER, settings.quick() ? total.multipliedBy(2).dividedBy(5) : total, true);
    }

    public boolean limitsTime() {
        return !time.equals(UNLIMITED);
    }

    /** Whether another round fits, if it takes a little longer than the last one did. */
    public boolean hasTimeFor(Duration elapsed, Duration lastRound) {
        return elapsed.plus(lastRound.multipliedBy(5).dividedBy(4)).compareTo(time) <= 0;
    }
}
