package merge2048.results;

import java.util.List;

/** One JVM's score, and those of its measured iterations in order, where they are known. */
public record Fork(double score, List<Double> iterations) {}
