package merge2048.results.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/**
 * A row that is to be saved: a contestant's own, or one for a profiler's figure below it.
 *
 * @param labelled what JMH's columns show; its label is empty in a contestant's own row
 * @param place null for a contestant that failed, and for a profiler's figure
 */
record SavedRow(
        Run run,
        Result result,
        LabelledScore labelled,
        @Nullable Place place) {
    /** A contestant's place in its table, with its ratio to the leader or the baseline. */
    record Place(Standing standing, Ratio ratio) {}

    /** The contestants' own rows of one run. Those of each job stand fastest first. */
    static List<SavedRow> of(Analysis analysis) {
        Run run = analysis.runs().get(0);
        List<SavedRow> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            for (Standing standing : ranking.standings()) {
                Result result = standing.result();
                Place place = new Place(standing, ranking.ratio(standing, ranking.reference()));
                rows.add(new SavedRow(run, result, primary(result, result.unit().fromNanos(standing.nanos())), place));
            }
            for (Result failed : ranking.failed()) {
                rows.add(
                        new SavedRow(run, failed, primary(failed, failed.score().value()), null));
            }
        }
        return rows;
    }

    private static LabelledScore primary(Result result, double score) {
        return new LabelledScore(
                "",
                result.score().samples(),
                score,
                result.score().error(),
                result.unit().name());
    }

    /** This row, and then one for each of its profilers' figures. */
    Stream<SavedRow> withLabelledScores() {
        Stream<SavedRow> below = result.labelledScores().stream().map(other -> new SavedRow(run, result, other, null));
        return Stream.concat(Stream.of(this), below);
    }

    private boolean isContestants() {
        return labelled.label().isEmpty();
    }

    /** The job with the contestant as one more parameter. */
    Job job() {
        return result.job().with(Job.KERNEL, result.contestant());
    }

    String benchmark() {
        return result.job().benchmark() + (isContestants() ? "" : ":" + labelled.label());
    }

    List<Fork> forks() {
        return isContestants() ? result.forks() : List.of();
    }

    String ratio() {
        return place == null ? "" : Decimals.text(place.ratio.value());
    }

    String endOfInterval(ToDoubleFunction<Ratio> end) {
        return place == null || !place.ratio.hasInterval() ? "" : Decimals.text(end.applyAsDouble(place.ratio));
    }

    String rank(ToIntFunction<Standing> end) {
        return place == null ? "" : String.valueOf(end.applyAsInt(place.standing));
    }

    String verdict() {
        if (place != null) {
            return place.standing.verdict().toString();
        }
        return isContestants() ? "failed" : "";
    }
}
