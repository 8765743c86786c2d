package merge2048.results;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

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
    private Run.@Nullable History history;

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
        doubts.add("line " + line + ": " + cause);
    }

    /** Takes note of what one of our rows says about the whole run, and returns the row's conditions. */
    Conditions ours(double version, OwnColumns columns) {
        if (version != Math.rint(version) || version < 1 || version > Run.FORMAT) {
            throw error("format version " + OwnColumns.decimal(version) + " is unknown; a newer merge2048 may read it");
        }
        format = Math.max(format, (int) version);
        history = history == null ? columns.history(this) : history.and(columns.history(this));
        return columns.conditions();
    }

    static Optional<Mode> mode(String label) {
        return Stream.of(Mode.values())
                .filter(mode -> mode != Mode.All && mode.shortLabel().equalsIgnoreCase(label))
                .findFirst();
    }

    /** A parameter names the contestant. Where there is no such parameter, the methods of a class compete. */
    Identity identify(String benchmark, String mode, long threads, Map<String, String> written) {
        if (benchmark.isEmpty()) {
            throw error("the benchmark has no name");
        }
        Mode known =
                mode(mode).orElseThrow(() -> error("the mode " + quote(mode) + " is none of avgt, thrpt, sample, ss"));
        if (threads < 1 || threads > Integer.MAX_VALUE) {
            throw error(threads + " is no number of threads");
        }
        Map<String, String> params = new HashMap<>(written);
        params.replaceAll(this::plainValue);
        if ((benchmark + params).contains("\uFFFD")) {
            throw error("a name is not in UTF-8 but, say, in Windows-1252; save the file as CSV UTF-8");
        }
        params.remove(Job.BATCH_SIZE, "1");
        Job job = new Job(benchmark, known, (int) threads, params);
        if (job.params().containsKey(contestantParam)) {
            return new Identity(job.without(contestantParam), job.param(contestantParam));
        }
        int dot = benchmark.lastIndexOf('.');
        Job ofClass = new Job(benchmark.substring(0, Math.max(dot, 0)), known, job.threads(), params);
        return new Identity(ofClass, benchmark.substring(dot + 1));
    }

    /** Spreadsheets and scripts save 20 as 20.0. But a label, such as the version 1.0, is a name. */
    private String plainValue(String param, String value) {
        boolean label = Stream.of(Job.KERNEL, Job.RUNTIME, contestantParam).anyMatch(param::equalsIgnoreCase);
        String number = Normalizer.normalize(value, Normalizer.Form.NFKC).replace("\uFFFD", "");
        return !label && number.matches("\\p{Nd}+([.,]00?)?")
                ? NumberParser.plain(number).replaceFirst("[.,].*", "")
                : value;
    }

    Unit unit(String text, Identity row) {
        Mode mode = row.job.mode();
        return Unit.parse(text)
                .filter(unit -> unit.throughput() == (mode == Mode.Throughput))
                .orElseThrow(() -> error(quote(text) + " is no unit of mode " + mode.shortLabel()));
    }

    void add(Identity row, Score score, List<Fork> forks, Conditions conditions) {
        Result result = new Result(row.job, row.contestant, score, forks, List.of(), conditions);
        if (!result.failed()) {
            check(score, forks);
        }
        Long first = lines.putIfAbsent(result.key(), line);
        if (first != null) {
            throw error("ambiguous: " + quote(result.contestant()) + " already has this job on line " + first);
        }
        results.add(result);
    }

    void addFigure(Identity row, String label, long samples, double score, double error, String unit) {
        // Before version 1.37, JMH put a middle dot in front of a profiler's labels.
        figures.computeIfAbsent(Result.key(row.job, row.contestant), key -> new ArrayList<>())
                .add(new Figure(label.replaceFirst("^\\W+", ""), samples, score, error, unit));
    }

    private void check(Score score, List<Fork> forks) {
        if (score.value() == 0) {
            String unit = score.unit().name();
            throw error("the score is rounded to zero in " + unit + "; run again with another -tu, or -rf json");
        }
        List<Double> values = new ArrayList<>(List.of(score.value()));
        forks.forEach(fork -> values.addAll(List.of(fork.score(), fork.heatFactor())));
        for (double value : values) {
            if (!(value > 1e-30 && value < 1e30)) {
                throw error("the score " + value + " is not a measurement");
            }
        }
        if (score.error() < 0 || score.samples() < 1) {
            throw error("the error is negative, or there are no samples");
        }
    }

    Run finish() {
        if (results.isEmpty()) {
            throw error("no results: the table is empty, as JMH leaves it when every benchmark fails");
        }
        int rounds = results.stream().mapToInt(row -> row.forks().size()).reduce(0, Math::max);
        List<Result> whole = results.stream()
                .map(result -> result.with(figures.getOrDefault(result.key(), List.of()), withFailure(result, rounds)))
                .toList();
        return new Run(file, format, requireNonNullElse(history, Run.History.UNKNOWN), whole, List.copyOf(doubts));
    }

    /** Format 1 did not record who failed. But a run that was merely stopped leaves no row more than a round behind. */
    private Conditions withFailure(Result result, int rounds) {
        int finished = result.forks().size();
        boolean partial = format == 1 && history != null && !history.complete();
        return partial && finished > 0 && finished < rounds - 1
                ? result.conditions().with(List.of(), "it dropped out after " + finished + " of " + rounds + " rounds")
                : result.conditions();
    }
}
