package merge2048.results;

/**
 * What JMH's columns Samples, Score, Error and Unit hold for a contestant.
 *
 * @param samples the number of iterations, or in sample mode of timed calls
 * @param value NaN for a contestant that failed in its first round
 * @param error JMH's 99.9% half-width, or NaN
 */
public record Score(long samples, double value, double error, Unit unit) {}
