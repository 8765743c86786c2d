package merge2048.results;

import java.util.Optional;
import java.util.stream.Stream;

/** This project's benchmarks, by the full names that result files give them. A test holds this list to JMH's. */
public enum OurBenchmark {
    SEARCH(
            "SearchBenchmark.search",
            Kind.WARM,
            "one search of one board for the largest tile that a number of moves can make, with no new tiles, in a warm JVM."
                    + " At depth 5, the full search (dfs) plays all 1,024 sequences, which is 1,364 moves"),
    MOVE("MoveBenchmark.move", Kind.WARM, "one move of one board"),
    PLAYOUT("PlayoutBenchmark.step", Kind.WARM, "one step of a random game, with its new tile"),
    COLD(
            "ColdBenchmark.firstAnswer",
            Kind.FIRST_CALL,
            "the first search in a new JVM for the largest tile that a number of moves can make, as on an online judge"),
    PROGRAM(
            "ProgramBenchmark.process",
            Kind.PROCESS,
            "one whole process that reads a board and prints the largest tile that a number of moves can make");

    /** What a benchmark's forks time. */
    public enum Kind {
        /** A kernel that is called again and again. */
        WARM,
        /** The first call in a JVM, so there is neither a warm-up nor a second iteration. */
        FIRST_CALL,
        /** Whole processes, which the fork only starts and waits for. */
        PROCESS
    }

    private final String fullName;
    private final Kind kind;
    private final String operation;

    OurBenchmark(String method, Kind kind, String operation) {
        fullName = "merge2048.harness." + method;
        this.kind = kind;
        this.operation = operation;
    }

    /** Empty for other people's benchmarks. */
    public static Optional<OurBenchmark> named(String fullName) {
        return Stream.of(values())
                .filter(ours -> ours.fullName.equalsIgnoreCase(fullName))
                .findFirst();
    }

    public String fullName() {
        return fullName;
    }

    public Kind kind() {
        return kind;
    }

    /** What one operation is, to follow the words "one operation is". */
    public String operation() {
        return operation;
    }
}
