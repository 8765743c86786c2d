package merge2048.plan;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * All options that bear on how long a run takes and how it goes on. Whatever the user did not give is null.
 *
 * @param time {@code --time}
 * @param rounds {@code -f}; 0 is one round inside the runner's own JVM
 * @param warmUpRounds {@code -wf}: rounds that come first and count for nothing
 * @param timeout {@code -to}
 * @param batchSize the larger of {@code -bs} and {@code -wbs}
 * @param allowsTurns false if some option needs JMH to run whole iterations, one fork after another
 * @param stopsOnFailure {@code -foe}
 * @param baseline {@code --baseline}
 */
public record RunSettings(
        boolean quick,
        @Nullable Duration time,
        @Nullable Integer rounds,
        int warmUpRounds,
        IterationOverrides overrides,
        @Nullable Duration timeout,
        int batchSize,
        boolean allowsTurns,
        boolean stopsOnFailure,
        @Nullable String baseline) {

    /** The user's {@code -wi}, {@code -w}, {@code -i} and {@code -r}. */
    public record IterationOverrides(
            @Nullable Integer warmUps,
            @Nullable Duration warmUpTime,
            @Nullable Integer iterations,
            @Nullable Duration iterationTime) {
        public static final IterationOverrides NONE = new IterationOverrides(null, null, null, null);
    }

    /** Whether the benchmarks run in JVMs of their own, as they do without {@code -f 0}. */
    public boolean forks() {
        return forks(rounds);
    }

    public static boolean forks(@Nullable Integer rounds) {
        return rounds == null || rounds > 0;
    }
}
