package merge2048.results;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One contestant on one job: a row of a JMH table.
 *
 * @param forks in the order that they ran; empty where the file does not have them
 */
public record Result(
        Job job,
        String contestant,
        Score score,
        List<Fork> forks,
        List<LabelledScore> labelledScores,
        Conditions conditions) {
    /** Equal for the same contestant on the same job. */
    public String key() {
        return key(job, contestant);
    }

    public static String key(Job job, String contestant) {
        return job.key() + "\n" + contestant.toLowerCase(Locale.ROOT);
    }

    public Unit unit() {
        return score.unit();
    }

    /** A fact's value, or the empty string if the file does not tell. */
    public String fact(Fact fact) {
        return conditions.facts().getOrDefault(fact, "");
    }

    public boolean failed() {
        return !conditions.failure().isEmpty();
    }

    /** What our runner has counted in the forks, or else what JMH's gc profiler says. */
    public OptionalDouble bytesPerOperation() {
        Stream<LabelledScore> profiled =
                labelledScores.stream().filter(labelled -> labelled.label().equalsIgnoreCase(LabelledScore.BYTES));
        boolean counted = forks.stream().anyMatch(fork -> fork.bytes() >= 0);
        DoubleStream all =
                counted ? forks.stream().mapToDouble(Fork::bytes) : profiled.mapToDouble(LabelledScore::score);
        return all.filter(bytes -> bytes >= 0 && Double.isFinite(bytes)).average();
    }

    public Result with(List<LabelledScore> otherLabelledScores, Conditions otherConditions) {
        return new Result(job, contestant, score, forks, otherLabelledScores, otherConditions);
    }
}
