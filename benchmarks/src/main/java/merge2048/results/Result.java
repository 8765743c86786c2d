package merge2048.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * One contestant on one job: a row of a JMH table.
 *
 * @param samples the number of iterations, or in sample mode of timed calls
 * @param score NaN for a contestant that failed in its first round
 * @param error JMH's 99.9% half-width, or NaN
 * @param forks in the order that they ran; empty where the file does not have them
 */
public record Result(
        Job job,
        String contestant,
        long samples,
        double score,
        double error,
        Unit unit,
        List<Fork> forks,
        List<Figure> figures,
        Map<RunFact, String> facts) {

    /** JMH's error is the half-width of a 99.9% interval. */
    public static final double JMH_ALPHA = 0.001;

    /** A row with the score and the error that JMH would give these forks: both are over all their iterations. */
    public static Result ofForks(
            Job job, String contestant, Unit unit, List<Fork> forks, List<Figure> figures, Map<RunFact, String> facts) {
        SummaryStatistics iterations = new SummaryStatistics();
        forks.forEach(fork -> fork.iterations().forEach(iterations::addValue));
        long n = iterations.getN();
        double error = n <= 2
                ? Double.NaN
                : StudentT.quantile((double) n - 1, JMH_ALPHA)
                        * iterations.getStandardDeviation()
                        / Math.sqrt((double) n);
        return new Result(job, contestant, n, iterations.getMean(), error, unit, forks, figures, facts);
    }

    /** Equal for the same contestant on the same job. */
    public String key() {
        return key(job, contestant);
    }

    public static String key(Job job, String contestant) {
        return job.key() + "\n" + contestant.toLowerCase(Locale.ROOT);
    }

    /** A fact's value, or the empty string if the file does not tell. */
    public String fact(RunFact fact) {
        return facts.getOrDefault(fact, "");
    }

    /** A fact that is a whole number, however a spreadsheet has written it; 0 if the file does not tell. */
    public int number(RunFact fact) {
        String digits = NumberParser.plain(fact(fact)).replaceFirst("\\D.*", "");
        return digits.isEmpty() || digits.length() > 9 ? 0 : Integer.parseInt(digits);
    }

    public boolean says(RunFact fact, String value) {
        return fact(fact).equalsIgnoreCase(value);
    }

    /** The values that some rows give for a fact, each once. */
    public static List<String> values(List<Result> results, RunFact fact) {
        return results.stream()
                .filter(result -> result.facts().containsKey(fact))
                .map(result -> result.fact(fact))
                .distinct()
                .toList();
    }

    public boolean failed() {
        return !fact(RunFact.FAILURE).isEmpty();
    }

    public OptionalDouble bytesPerOperation() {
        return figures.stream()
                .filter(figure -> figure.label().equalsIgnoreCase(Figure.BYTES))
                .mapToDouble(Figure::score)
                .filter(bytes -> bytes >= 0 && Double.isFinite(bytes))
                .findFirst();
    }

    public Result with(List<Figure> allFigures, Map<RunFact, String> allFacts) {
        return new Result(job, contestant, samples, score, error, unit, forks, allFigures, allFacts);
    }

    public Result withScore(long newSamples, double newScore, double newError) {
        return new Result(job, contestant, newSamples, newScore, newError, unit, forks, figures, facts);
    }
}
