package merge2048.results.format;

import static java.util.Objects.requireNonNullElse;
import static merge2048.results.format.Source.quote;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.Unit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/** Gathers the rows that a reader finds into a run, and refuses whatever could not be ranked, whichever format it came in. */
final class ResultCollector {
    /** A whole number, which spreadsheets and scripts may save as {@code 20.0} or {@code 20,00}. */
    private static final Pattern WHOLE_NUMBER = Pattern.compile("(?<digits>\\p{Nd}+)([.,]00?)?");

    /** Before version 1.37, JMH put a middle dot in front of a profiler's labels. */
    private static final Pattern MARK_BEFORE_LABEL = Pattern.compile("^\\W+");

    /** Who was timed on what. */
    record Identity(Job job, String contestant) {
        String key() {
            return Result.key(job, contestant);
        }
    }

    private final Source source;
    private final @Nullable String contestantParam;
    private final List<Result> results = new ArrayList<>();
    private final List<OwnCells> cellsOfResults = new ArrayList<>();
    private final Map<String, Long> linesOfResults = new HashMap<>();
    private final Map<String, List<LabelledScore>> labelledScores = new LinkedHashMap<>();
    private final Map<String, Long> linesOfLabelledScores = new HashMap<>();
    private int version;
    private Run.@Nullable History history;

    /** {@code contestantParam} names the contestants; with null, every parameter stays in its job. */
    ResultCollector(Source source, @Nullable String contestantParam) {
        this.source = source;
        this.contestantParam = contestantParam;
    }

    /** Takes note of what one of our rows says about the whole run. */
    void readOwnColumns(double rowVersion, OwnCells cells) {
        if (rowVersion != Math.rint(rowVersion) || rowVersion < 1 || rowVersion > Column.FORMAT_VERSION) {
            throw source.error(
                    "format version " + Decimals.text(rowVersion) + " is unknown; a newer merge2048 may read it");
        }
        version = Math.max(version, (int) rowVersion);
        history = history == null ? cells.history() : history.and(cells.history());
        if (cells.hasRemark()) {
            source.noteUsersAddition();
        }
    }

    static Optional<Mode> mode(String label) {
        return Stream.of(Mode.values())
                .filter(mode -> mode != Mode.All && mode.shortLabel().equalsIgnoreCase(label))
                .findFirst();
    }

    /** A parameter names the contestant. Where there is no such parameter, the methods of a class compete. */
    Identity identify(String benchmark, String modeLabel, long threads, Map<String, String> written) {
        if (benchmark.isEmpty()) {
            throw source.error("the benchmark has no name");
        }
        Mode mode = mode(modeLabel)
                .orElseThrow(
                        () -> source.error("the mode " + quote(modeLabel) + " is none of avgt, thrpt, sample, ss"));
        if (threads < 1 || threads > Integer.MAX_VALUE) {
            throw source.error(threads + " is no number of threads");
        }
        Map<String, String> params = new HashMap<>(written);
        params.replaceAll(this::plainValue);
        params.remove(Job.BATCH_SIZE, "1");
        Job job = new Job(benchmark, mode, (int) threads, params);
        if (contestantParam != null && job.params().containsKey(contestantParam)) {
            return new Identity(job.without(contestantParam), job.param(contestantParam));
        }
        int dot = benchmark.lastIndexOf('.');
        Job ofClass = new Job(benchmark.substring(0, Math.max(dot, 0)), mode, job.threads(), params);
        return new Identity(ofClass, benchmark.substring(dot + 1));
    }

    /** A whole number loses its zero decimals. But the name of a contestant or a runtime, such as 1.0, stays as it is. */
    private String plainValue(String param, String value) {
        boolean isName = Stream.of(Job.KERNEL, Job.RUNTIME, contestantParam).anyMatch(param::equalsIgnoreCase);
        Matcher number = WHOLE_NUMBER.matcher(Normalizer.normalize(value, Normalizer.Form.NFKC));
        return !isName && number.matches() ? NumberParser.plain(number.group("digits")) : value;
    }

    Unit unit(String text, Identity row) {
        Mode mode = row.job.mode();
        // Other tools write a Greek mu for micro, and sec for s.
        String name =
                text.toLowerCase(Locale.ROOT).replaceAll("[\u00b5\u03bc]", "u").replaceFirst("sec\\b", "s");
        return Unit.named(name)
                .filter(unit -> unit.throughput() == (mode == Mode.Throughput))
                .orElseThrow(() -> source.error(quote(text) + " is no unit of mode " + mode.shortLabel()));
    }

    void add(Result result, OwnCells cells) {
        if (!result.failed()) {
            check(result.score(), result.forks());
        }
        Long first = linesOfResults.putIfAbsent(result.key(), source.line());
        if (first != null) {
            throw source.error("ambiguous: " + quote(result.contestant()) + " already has this job on line " + first);
        }
        results.add(result);
        cellsOfResults.add(cells);
    }

    void addLabelledScore(Identity row, LabelledScore labelled) {
        String label = MARK_BEFORE_LABEL.matcher(labelled.label()).replaceFirst("");
        linesOfLabelledScores.putIfAbsent(row.key(), source.line());
        labelledScores
                .computeIfAbsent(row.key(), key -> new ArrayList<>())
                .add(new LabelledScore(label, labelled.samples(), labelled.score(), labelled.error(), labelled.unit()));
    }

    private void check(Score score, List<Fork> forks) {
        if (score.value() == 0) {
            String unit = score.unit().name();
            throw source.error("the score is rounded to zero in " + unit + "; run again with another -tu, or -rf json");
        }
        List<Double> values = new ArrayList<>(List.of(score.value()));
        forks.forEach(fork -> values.add(fork.score()));
        for (double value : values) {
            if (!(value > 1e-30 && value < 1e30)) {
                throw source.error("the score " + value + " is not a measurement");
            }
        }
        if (score.error() < 0 || score.samples() < 1) {
            throw source.error("the error is negative, or there are no samples");
        }
    }

    Run finish() {
        if (results.isEmpty()) {
            throw source.error("no results: the table is empty, as JMH leaves it when every benchmark fails");
        }
        Run.History whole = requireNonNullElse(history, Run.History.UNKNOWN);
        List<Result> rows = OldFormats.upgrade(version, results, cellsOfResults, whole.complete(), source).stream()
                .map(row -> row.with(labelledScores.getOrDefault(row.key(), List.of()), row.conditions()))
                .toList();
        linesOfLabelledScores.forEach((key, line) -> {
            if (!linesOfResults.containsKey(key)) {
                source.moveTo(line);
                source.noteMissingRows("this is a profiler's row, and its benchmark's own row is missing");
            }
        });
        boolean hasAllRows = source.doubts().stream().noneMatch(Run.Doubt::resultsMissing);
        boolean continuable = version == Column.FORMAT_VERSION && whole.inRounds() && hasAllRows;
        return new Run(source.name(), whole, rows, source.doubts(), continuable);
    }
}
