package merge2048.results;

/** This project's benchmarks, by the full names that result files give them. A test holds this list to JMH's. */
public enum OurBenchmark {
    SEARCH("SearchBenchmark.search", Kind.WARM),
    MOVE("MoveBenchmark.move", Kind.WARM),
    PLAYOUT("PlayoutBenchmark.step", Kind.WARM),
    LOOKAHEAD("LookaheadBenchmark.node", Kind.WARM),
    COLD("ColdBenchmark.firstAnswer", Kind.FIRST_CALL),
    PROGRAM("ProgramBenchmark.process", Kind.PROCESS);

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

    OurBenchmark(String method, Kind kind) {
        fullName = "merge2048.harness." + method;
        this.kind = kind;
    }

    public String fullName() {
        return fullName;
    }

    public Kind kind() {
        return kind;
    }
}
