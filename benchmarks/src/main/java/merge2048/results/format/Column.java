package merge2048.results.format;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.input.Printable;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a result file, in their order, each with what a row holds there. The writers go through this table, and the
 * readers find their cells by it. In JSON, our own columns are the keys of one more object in each entry.
 *
 * <p>A change here makes a new format: raise {@link #FORMAT_VERSION}, and tell {@link OldFormats} what the last one lacks.
 */
enum Column {
    BENCHMARK("Benchmark", Part.JMH, SavedRow::benchmark),
    MODE("Mode", Part.JMH, row -> row.job().mode().shortLabel()),
    THREADS("Threads", Part.JMH, row -> row.job().threads()),
    SAMPLES("Samples", Part.JMH, row -> row.labelled().samples()),
    SCORE("Score", Part.JMH, row -> Decimals.score(row.labelled().score())),
    ERROR("Score Error (99.9%)", Part.JMH, row -> Decimals.score(row.labelled().error())),
    UNIT("Unit", Part.JMH, row -> row.labelled().unit()),

    RATIO("Ratio", Part.PLACE, SavedRow::ratio),
    RATIO_LOW("Ratio low", Part.PLACE, row -> row.endOfInterval(Ratio::low)),
    RATIO_HIGH("Ratio high", Part.PLACE, row -> row.endOfInterval(Ratio::high)),
    RANK_LOW("Rank low", Part.PLACE, row -> row.rank(Standing::bestRank)),
    RANK_HIGH("Rank high", Part.PLACE, row -> row.rank(Standing::worstRank)),
    VERDICT("Verdict", Part.PLACE, SavedRow::verdict),

    FORMAT("Format", Part.OURS, row -> Column.FORMAT_VERSION),
    ROWS(
            "Rows",
            Part.OURS,
            row -> row.run().results().stream()
                    .mapToInt(one -> 1 + one.labelledScores().size())
                    .sum()),
    FORK_SCORES("Fork scores", Part.OURS, row -> ForkLists.of(row.forks(), Fork::score)),
    FORK_ROUNDS("Fork rounds", Part.OURS, row -> ForkLists.rounds(row.forks())),
    ITERATION_SCORES("Iteration scores", Part.OURS, row -> ForkLists.iterations(row.forks())),
    COLD_FORKS(
            "Cold forks",
            Part.OURS,
            row -> ForkLists.rounds(row.forks().stream().filter(Fork::cold).toList())),
    FORK_BYTES("Fork bytes", Part.OURS, row -> ForkLists.of(row.forks(), Fork::bytes)),
    FORK_WARM_UPS(
            "Fork warm-ups",
            Part.OURS,
            row -> ForkLists.of(row.forks(), fork -> fork.warmUp().millis())),
    JDK("JDK", Part.OURS, Fact.JDK),
    FLAGS("JVM flags", Part.OURS_IN_BRACKETS, Fact.FLAGS),
    CPU("CPU", Part.OURS, Fact.CPU),
    VECTOR_BITS("Vector bits", Part.OURS, Fact.VECTOR_BITS),
    OS("OS", Part.OURS, Fact.OS),
    JIT("JIT", Part.OURS, Fact.JIT),
    KERNEL_HASH("Kernel hash", Part.OURS_IN_BRACKETS, Fact.KERNEL_HASH),
    LIBRARY_HASH("Library hash", Part.OURS_IN_BRACKETS, Fact.LIBRARY_HASH),
    FLAGS_HASH("Hidden flags hash", Part.OURS_IN_BRACKETS, Fact.FLAGS_HASH),
    PACE("Iterations", Part.OURS, row -> PaceText.of(row.result().conditions().pace())),
    BOARDS("Boards", Part.OURS, Fact.BOARDS),
    SAMPLE("Boards per round", Part.OURS, Fact.SAMPLE),
    DATE("Date", Part.OURS, row -> row.run().history().date()),
    PRESET("Preset", Part.OURS, row -> row.run().history().quick() ? OwnCells.QUICK : "normal"),
    RUNNER("Runner", Part.OURS, row -> row.run().history().inRounds() ? "turns" : OwnCells.TIMED_BY_JMH),
    CONTINUATIONS("Continuations", Part.OURS, row -> row.run().history().continuations()),
    DISTURBANCES(
            "Disturbances",
            Part.OURS,
            row -> OwnCells.disturbancesText(row.result().conditions().disturbances())),
    FAILURE("Failure", Part.OURS, row -> row.result().conditions().failure()),
    /** It comes last, so that a file that was cut short shows it. */
    STATUS("Status", Part.OURS, row -> row.run().history().complete() ? OwnCells.COMPLETE : OwnCells.PARTIAL);

    static final int FORMAT_VERSION = 5;

    static final String PARAM_PREFIX = "Param: ";

    /** The parts of a row. In a CSV file, a column for each parameter follows JMH's. */
    enum Part {
        JMH,
        /** The row's place in its table. Readers pass over it, and the statistics work it out anew from the forks. */
        PLACE,
        OURS,
        /** Without brackets, a spreadsheet takes -Xmx1g for a formula, and a hash such as 12e45 for a number. */
        OURS_IN_BRACKETS
    }

    final String heading;
    final Part part;
    final @Nullable Fact fact;

    @SuppressWarnings("ImmutableEnumChecker") // the functions above keep no state
    private final Function<SavedRow, Object> value;

    Column(String heading, Part part, Function<SavedRow, Object> value) {
        this.heading = heading;
        this.part = part;
        this.fact = null;
        this.value = value;
    }

    Column(String heading, Part part, Fact fact) {
        this.heading = heading;
        this.part = part;
        this.fact = fact;
        this.value = row -> row.result().fact(fact);
    }

    static List<Column> ofJmh() {
        return Stream.of(values()).filter(column -> column.part == Part.JMH).toList();
    }

    static List<Column> ours() {
        return Stream.of(values()).filter(column -> column.part != Part.JMH).toList();
    }

    /** What a message calls it. */
    String title() {
        return this == ERROR ? "Score Error" : heading;
    }

    String cell(SavedRow row) {
        return Printable.of(value.apply(row).toString());
    }
}
