package merge2048.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import merge2048.board.BadInputException;

/** Gathers what a reader finds, and refuses whatever could not be ranked, whichever format it came in. */
final class Rows {
    private static final List<String> MODES = List.of("avgt", "thrpt", "sample", "ss");

    private final String file;
    private final List<Result> results = new ArrayList<>();
    private final Map<String, Long> lines = new HashMap<>();
    private final Map<Fact, Set<String>> facts = new EnumMap<>(Fact.class);
    private final List<String> doubts = new ArrayList<>();
    private boolean ours;

    /** The line being read. */
    long line = 1;

    Rows(String file) {
        this.file = file;
    }

    BadInputException error(String cause) {
        return new BadInputException(file + ", line " + line + ": " + cause);
    }

    static String quote(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "'";
    }

    void doubt(String cause) {
        doubts.add(file + ", line " + line + ": " + cause);
    }

    void format(double version) {
        if (version != ResultFile.FORMAT) {
            throw error("format version " + ResultCsv.decimal(version) + " is unknown; a newer merge2048 may read it");
        }
        ours = true;
    }

    void fact(Fact fact, String value) {
        if (fact == Fact.STATUS && !value.matches("(?i)complete|partial")) {
            throw error("the status is " + quote(value) + ", not complete or partial: is the file cut off?");
        }
        facts.computeIfAbsent(fact, key -> new LinkedHashSet<>()).add(value);
    }

    void add(Result result) {
        if (!result.isSecondary()) {
            check(result);
            Long first = lines.putIfAbsent(result.key(), line);
            if (first != null) {
                throw error("ambiguous: " + quote(result.contestant()) + " already has this job on line " + first);
            }
        }
        results.add(result);
    }

    private void check(Result result) {
        if (result.benchmark().isEmpty()) {
            throw error("the benchmark has no name");
        }
        if (!MODES.contains(result.mode())) {
            throw error("the mode " + quote(result.mode()) + " is none of " + String.join(", ", MODES));
        }
        Unit unit = Unit.parse(result.unit())
                .filter(known -> known.throughput() == result.mode().equals("thrpt"))
                .orElseThrow(() -> error(quote(result.unit()) + " is no unit of mode " + result.mode()));
        if (result.score() == 0) {
            throw error("the score is rounded to zero in " + unit.name() + "; run again with another -tu, or -rf json");
        }
        DoubleStream.concat(
                        DoubleStream.of(result.score()), result.forks().stream().mapToDouble(Fork::score))
                .filter(score -> !(score > 1e-30 && score < 1e30))
                .findFirst()
                .ifPresent(score -> {
                    throw error("the score " + score + " is not a measurement");
                });
        if (result.error() < 0 || result.samples() < 1 || result.threads() < 1) {
            throw error("the error is negative, or there are no samples or threads");
        }
    }

    ResultFile finish() {
        if (lines.isEmpty()) {
            throw error("no results: the table is empty, as JMH leaves it when every benchmark fails");
        }
        Map<Fact, String> joined = new EnumMap<>(Fact.class);
        facts.forEach((fact, values) -> joined.put(fact, String.join(" | ", values)));
        boolean oneRun = facts.getOrDefault(Fact.DATE, Set.of()).size() == 1;
        return new ResultFile(file, List.copyOf(results), joined, ours && oneRun, List.copyOf(doubts));
    }
}
