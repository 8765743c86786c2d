package merge2048.results.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.results.Fact;
import merge2048.results.Figure;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.report.CsvReport;
import merge2048.results.report.CsvReport.Row;
import merge2048.results.stats.Analysis;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Version;

/** Writes one run as JMH would, the same in every locale. Our columns follow JMH's, or in JSON are one more object. */
public final class ResultWriter {
    /** A row's place in its table. Readers pass over it, and work it out anew from the forks. */
    private static final List<String> PLACE =
            List.of("Ratio", "Ratio low", "Ratio high", "Rank low", "Rank high", "Verdict");

    /** JMH writes what is no finite number as a string. */
    private static final JsonSerializer<Double> NUMBER =
            (value, type, context) -> Double.isFinite(value) ? new JsonPrimitive(value) : new JsonPrimitive("NaN");

    private static final Gson GSON = new GsonBuilder()
            .registerTypeAdapter(Double.class, NUMBER)
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .create();
    private static final List<Double> PERCENTILES =
            List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

    private ResultWriter() {}

    /** {@code byJmh} has JMH's own result for the key of each row that JMH itself timed. */
    public static String write(ResultFormatType format, Analysis analysis, Map<String, RunResult> byJmh) {
        return switch (format) {
            case CSV -> csv(analysis, ',');
            case SCSV -> csv(analysis, ';');
            case JSON -> json(analysis, byJmh);
            case TEXT, LATEX -> asJmhDoes(format, byJmh.values());
        };
    }

    public static String asJmhDoes(ResultFormatType format, Collection<RunResult> results) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(results);
        return text.toString(UTF_8);
    }

    private static String csv(Analysis analysis, char separator) {
        Run run = analysis.runs().get(0);
        SortedSet<String> params = new TreeSet<>(List.of(Job.KERNEL));
        run.results().forEach(result -> params.addAll(result.job().params().keySet()));
        List<Map<String, String>> table = new ArrayList<>();
        for (Row row : CsvReport.rows(analysis)) {
            Result result = row.result();
            Job job = result.job().with(Job.KERNEL, result.contestant());
            List<Figure> lines = new ArrayList<>(result.figures());
            lines.add(0, primary(row));
            for (Figure line : lines) {
                boolean first = line.label().isEmpty(); // only that has the place and the forks
                Map<String, String> cells = jmhCells(job, line);
                params.forEach(param -> cells.put("Param: " + param, job.param(param)));
                cells.putAll(place(first ? row.cells() : Map.of()));
                cells.put(OwnColumns.FORMAT, String.valueOf(Run.FORMAT));
                cells.put(OwnColumns.ROWS, "");
                cells.putAll(OwnColumns.write(result, first ? result.forks() : List.of(), run.history(), true));
                table.add(cells);
            }
        }
        table.forEach(cells -> cells.put(OwnColumns.ROWS, String.valueOf(table.size())));
        return CsvReport.table(table.get(0).keySet(), table, separator);
    }

    private static Figure primary(Row row) {
        Score own = row.result().score();
        return new Figure(
                "", own.samples(), row.score(), own.error(), own.unit().name());
    }

    private static Map<String, String> jmhCells(Job job, Figure figure) {
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put("Benchmark", job.benchmark() + (figure.label().isEmpty() ? "" : ":" + figure.label()));
        cells.put("Mode", job.mode().shortLabel());
        cells.put("Threads", String.valueOf(job.threads()));
        cells.put("Samples", String.valueOf(figure.samples()));
        cells.put("Score", score(figure.score()));
        cells.put("Score Error (99.9%)", score(figure.error()));
        cells.put("Unit", figure.unit());
        return cells;
    }

    /** JMH's six decimals, and more where those would round a score away. */
    private static String score(double value) {
        if (!Double.isFinite(value)) {
            return "NaN";
        }
        int decimals = Math.max(6, new BigDecimal(OwnColumns.decimal(value)).scale());
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
    }

    private static Map<String, String> place(Map<String, String> ofReport) {
        Map<String, String> place = new LinkedHashMap<>();
        PLACE.forEach(heading -> place.put(heading, ofReport.getOrDefault(heading.replace(' ', '_'), "")));
        return place;
    }

    private static String json(Analysis analysis, Map<String, RunResult> byJmh) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Row row : CsvReport.rows(analysis)) {
            Result result = row.result();
            Map<String, Object> entry = entry(result, primary(row));
            if (byJmh.containsKey(result.key())) {
                String json = asJmhDoes(ResultFormatType.JSON, List.of(byJmh.get(result.key())));
                entry.putAll(GSON.fromJson(json, JsonObject[].class)[0].asMap());
            }
            // JMH's own values for these would name paths and secrets, and lack the runtime.
            String flags = result.fact(Fact.FLAGS);
            entry.put("jvm", "java");
            entry.put("jvmArgs", flags.isEmpty() ? List.of() : List.of(flags.split(" ")));
            Job job = result.job().with(Job.KERNEL, result.contestant());
            entry.put("params", job.params());
            Map<String, Object> ours = new LinkedHashMap<>(Map.of(OwnColumns.FORMAT, Run.FORMAT));
            ours.putAll(place(row.cells()));
            ours.putAll(OwnColumns.write(
                    result, result.forks(), analysis.runs().get(0).history(), false));
            entry.put(OwnColumns.JSON_KEY, ours);
            entries.add(entry);
        }
        return GSON.toJson(entries) + "\n";
    }

    private static Map<String, Object> entry(Result result, Figure primary) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("jmhVersion", Version.getPlainVersion());
        entry.put("benchmark", result.job().benchmark());
        entry.put("mode", result.job().mode().shortLabel());
        entry.put("threads", result.job().threads());
        entry.put("forks", result.forks().size());
        String jdk = result.fact(Fact.JDK);
        entry.put("jdkVersion", jdk.replaceFirst(" .*", ""));
        entry.put("vmName", jdk.replaceFirst("\\S* ?", ""));
        entry.put("vmVersion", jdk.replaceFirst(" .*", ""));
        addPhase("warmup", "warm-up", result, entry);
        addPhase("measurement", "then", result, entry);

        entry.put("primaryMetric", metric(primary, result.forks(), Fork::iterations));
        Map<String, Object> secondary = new LinkedHashMap<>();
        for (Figure bytes : result.figures()) {
            secondary.put(bytes.label(), metric(bytes, result.forks(), fork -> List.of(fork.bytes())));
        }
        entry.put("secondaryMetrics", secondary);
        return entry;
    }

    /** Takes the iterations from a fact such as {@code warm-up 4 x 250 ms then 3 x one call}, after this word. */
    private static void addPhase(String phase, String word, Result result, Map<String, Object> entry) {
        Matcher stated = Pattern.compile(word + " (\\d+) x ([\\d.]+ ms)?").matcher(result.fact(Fact.ITERATIONS));
        boolean found = stated.find();
        entry.put(phase + "Iterations", found ? Long.parseLong(stated.group(1)) : 0);
        entry.put(phase + "Time", found && stated.group(2) != null ? stated.group(2) : "single-shot");
        entry.put(phase + "BatchSize", 1);
    }

    private static Map<String, Object> metric(Figure figure, List<Fork> forks, Function<Fork, List<Double>> values) {
        List<List<Double>> rawData = forks.stream().map(values).toList();
        ListStatistics all = new ListStatistics();
        rawData.forEach(fork -> fork.forEach(all::addValue));
        Map<Double, Double> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(rank -> percentiles.put(rank, all.getPercentile(rank)));
        Map<String, Object> metric = new LinkedHashMap<>();
        metric.put("score", figure.score());
        metric.put("scoreError", figure.error());
        metric.put("scoreConfidence", List.of(figure.score() - figure.error(), figure.score() + figure.error()));
        metric.put("scorePercentiles", percentiles);
        metric.put("scoreUnit", figure.unit());
        metric.put("rawData", rawData);
        return metric;
    }
}
