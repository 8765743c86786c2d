package merge2048.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import merge2048.board.BadInputException;

/** Gathers the rows that a reader finds, and refuses whatever could not be ranked, whichever format it came in. */
final class ResultCollector {
    /** Who was timed on what. */
    record Identity(Job job, String contestant) {}

    private final String file;
    private final String contestantParam;
    private final List<Result> results = new ArrayList<>();
    private final Map<String, Long> lines = new HashMap<>();
    private final Map<String, List<Figure>> figures = new HashMap<>();
    private final List<String> doubts = new ArrayList<>();
    private int format;

    /** The line being read. */
    long line = 1;

    ResultCollector(String file, String contestantParam) {
        this.file = file;
        this.contestantParam = contestantParam;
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

    /** Takes note of the version that a row states, and returns it. */
    int format(double version) {
        if (version != Math.rint(version) || version < 1 || version > ResultFile.FORMAT) {
            throw error("format version " + CsvResultWriter.decimal(version)
                    + " is unknown; a newer merge2048 may read it");
        }
        format = Math.max(format, (int) version);
        return (int) version;
    }

    /** A parameter names the contestant. Where there is no such parameter, the methods of a class compete. */
    Identity identify(String benchmark, String mode, long threads, Map<String, String> written) {
        if (benchmark.isEmpty()) {
            throw error("the benchmark has no name");
        }
        Mode known = Mode.parse(mode)
                .orElseThrow(() -> error("the mode " + quote(mode) + " is none of avgt, thrpt, sample, ss"));
        if (threads < 1 || threads > Integer.MAX_VALUE) {
            throw error(threads + " is no number of threads");
        }
        Map<String, String> params = new HashMap<>(written);
        // Spreadsheets and scripts save 20 as 20.0.
        params.replaceAll((name, value) ->
                value.matches("\\p{Nd}+([.,]00?)?") ? NumberParser.plain(value).replaceFirst("[.,].*", "") : value);
        params.remove(Job.BATCH_SIZE, "1");
        Job job = new Job(benchmark, known, (int) threads, params);
        if (job.params().containsKey(contestantParam)) {
            return new Identity(job.without(contestantParam), job.param(contestantParam));
        }
        int dot = benchmark.lastIndexOf('.');
        return new Identity(
                new Job(benchmark.substring(0, Math.max(dot, 0)), known, job.threads(), params),
                benchmark.substring(dot + 1));
    }

    Unit unit(String text, Identity row) {
        Mode mode = row.job.mode();
        return Unit.parse(text)
                .filter(unit -> unit.throughput() == (mode == Mode.THROUGHPUT))
                .orElseThrow(() -> error(quote(text) + " is no unit of mode " + mode));
    }

    void add(Result result) {
        if (result.facts().containsKey(RunFact.STATUS)
                && !result.fact(RunFact.STATUS).matches("(?i)complete|partial")) {
            throw error("the status is " + quote(result.fact(RunFact.STATUS))
                    + ", not complete or partial: is the file cut off?");
        }
        if (!result.failed()) {
            checkNumbers(result);
        }
        Long first = lines.putIfAbsent(result.key(), line);
        if (first != null) {
            throw error("ambiguous: " + quote(result.contestant()) + " already has this job on line " + first);
        }
        results.add(result);
    }

    void add(Identity row, Figure figure) {
        // Before version 1.37, JMH put a middle dot in front of a profiler's labels.
        String label = figure.label().replaceFirst("^\\W+", "");
        figures.computeIfAbsent(Result.key(row.job, row.contestant), key -> new ArrayList<>())
                .add(new Figure(label, figure.samples(), figure.score(), figure.error(), figure.unit()));
    }

    private void checkNumbers(Result result) {
        if (result.score() == 0) {
            throw error("the score is rounded to zero in " + result.unit().name()
                    + "; run again with another -tu, or -rf json");
        }
        DoubleStream ofForks =
                result.forks().stream().flatMapToDouble(fork -> DoubleStream.of(fork.score(), fork.heatFactor()));
        OptionalDouble absurd = DoubleStream.concat(DoubleStream.of(result.score()), ofForks)
                .filter(score -> !(score > 1e-30 && score < 1e30))
                .findFirst();
        if (absurd.isPresent()) {
            throw error("the score " + absurd.getAsDouble() + " is not a measurement");
        }
        if (result.error() < 0 || result.samples() < 1) {
            throw error("the error is negative, or there are no samples");
        }
    }

    ResultFile finish() {
        if (results.isEmpty()) {
            throw error("no results: the table is empty, as JMH leaves it when every benchmark fails");
        }
        int rounds =
                results.stream().mapToInt(result -> result.forks().size()).max().orElseThrow();
        List<Result> whole = results.stream()
                .map(result -> result.with(figures.getOrDefault(result.key(), List.of()), withFailure(result, rounds)))
                .toList();
        return new ResultFile(file, format, whole, List.copyOf(doubts));
    }

    /** Format 1 did not record who failed. But a run that was merely stopped leaves no row more than a round behind. */
    private Map<RunFact, String> withFailure(Result result, int rounds) {
        int finished = result.forks().size();
        if (format != 1 || !result.says(RunFact.STATUS, "partial") || finished == 0 || finished >= rounds - 1) {
            return result.facts();
        }
        Map<RunFact, String> facts = new EnumMap<>(result.facts());
        facts.put(RunFact.FAILURE, "it dropped out after " + finished + " of " + rounds + " rounds");
        return facts;
    }
}
