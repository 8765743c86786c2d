package merge2048.results.files;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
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
import org.apache.commons.math3.stat.StatUtils;
import org.openjdk.jmh.util.Version;

/** Writes one run as JMH would, the same in every locale. Our columns follow JMH's, or in JSON are one more object. */
final class ResultWriter {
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

    static String csv(Analysis analysis, char separator) {
        Run run = analysis.runs().get(0);
        SortedSet<String> params = new TreeSet<>(List.of(Job.KERNEL));
        run.results().forEach(result -> params.addAll(result.job().params().keySet()));
        int rowCount =
                run.results().stream().mapToInt(row -> 1 + row.figures().size()).sum();
        List<Map<String, String>> table = new ArrayList<>();
        for (Row row : CsvReport.rows(analysis)) {
            Result result = row.result();
            Job job = result.job().with(Job.KERNEL, result.contestant());
            Score score = result.score();
            Result bare =
                    new Result(result.job(), result.contestant(), score, List.of(), List.of(), result.conditions());
            List<Figure> lines = new ArrayList<>(result.figures());
            lines.add(
                    0,
                    new Figure(
                            "",
                            score.samples(),
                            row.score(),
                            score.error(),
                            score.unit().name()));
            for (Figure line : lines) {
                boolean first = line.label().isEmpty(); // only that has the place and the forks
                Map<String, String> cells = jmhCells(job, line);
                params.forEach(param -> cells.put("Param: " + param, job.param(param)));
                cells.putAll(place(first ? row.cells() : Map.of()));
                cells.put(OwnColumns.FORMAT, String.valueOf(Run.FORMAT));
                cells.put(OwnColumns.ROWS, String.valueOf(rowCount));
                cells.putAll(OwnColumns.write(first ? result : bare, run.history(), true));
                table.add(cells);
            }
        }
        return CsvReport.table(table.get(0).keySet(), table, separator);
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

    /** {@code known} has JMH's own entry for each row that JMH itself timed, by the row's key. */
    static String json(Analysis analysis, Map<String, JsonObject> known) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (Row row : CsvReport.rows(analysis)) {
            Result result = row.result();
            Map<String, Object> entry = entry(result, row.score());
            JsonObject byJmh = known.getOrDefault(result.key(), new JsonObject());
            entry.putAll(byJmh.asMap());
            // JMH's own values for these would name paths and secrets, and lack the runtime.
            String flags = result.fact(Fact.FLAGS);
            entry.put("jvm", "java");
            entry.put("jvmArgs", flags.isEmpty() ? List.of() : List.of(flags.split(" ")));
            entry.put(
                    "params", result.job().with(Job.KERNEL, result.contestant()).params());
            Map<String, Object> ours = new LinkedHashMap<>(Map.of(OwnColumns.FORMAT, Run.FORMAT));
            ours.putAll(place(row.cells()));
            ours.putAll(OwnColumns.write(result, analysis.runs().get(0).history(), false));
            entry.put(OwnColumns.JSON_KEY, ours);
            entries.add(entry);
        }
        return GSON.toJson(entries) + "\n";
    }

    private static Map<String, Object> entry(Result result, double score) {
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
        List<List<Double>> iterations =
                result.forks().stream().map(Fork::iterations).toList();
        entry.put(
                "primaryMetric",
                metric(score, result.score().error(), result.unit().name(), iterations));
        List<List<Double>> bytes =
                result.forks().stream().map(fork -> List.of(fork.bytes())).toList();
        Map<String, Object> secondary = new LinkedHashMap<>();
        result.figures()
                .forEach(one -> secondary.put(one.label(), metric(one.score(), one.error(), one.unit(), bytes)));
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

    private static Map<String, Object> metric(double score, double error, String unit, List<List<Double>> rawData) {
        double[] all =
                rawData.stream().flatMap(List::stream).mapToDouble(x -> x).toArray();
        Map<Double, Double> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(p -> percentiles.put(p, p == 0 ? StatUtils.min(all) : StatUtils.percentile(all, p)));
        Map<String, Object> metric = new LinkedHashMap<>();
        metric.put("score", score);
        metric.put("scoreError", error);
        metric.put("scoreConfidence", List.of(score - error, score + error));
        metric.put("scorePercentiles", percentiles);
        metric.put("scoreUnit", unit);
        metric.put("rawData", rawData);
        return metric;
    }
}
