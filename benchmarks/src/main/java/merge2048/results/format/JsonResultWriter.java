package merge2048.results.format;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.LabelledScore;
import merge2048.results.Pace;
import merge2048.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.util.ListStatistics;
import org.openjdk.jmh.util.Version;

/** Writes JMH's JSON, with one more object in each entry for our own columns. */
final class JsonResultWriter {
    static final String OUR_KEY = "merge2048";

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

    private JsonResultWriter() {}

    static String write(List<SavedRow> rows, Map<String, RunResult> jmhResults) {
        List<Map<String, Object>> entries = new ArrayList<>();
        for (SavedRow row : rows) {
            RunResult timedByJmh = jmhResults.get(row.result().key());
            Map<String, Object> entry = timedByJmh == null ? entry(row) : entryByJmh(timedByJmh);
            // JMH's own values for the first two would name paths and secrets.
            String flags = row.result().fact(Fact.FLAGS);
            entry.put("jvm", "java");
            entry.put("jvmArgs", flags.isEmpty() ? List.of() : List.of(flags.split(" ")));
            entry.put("params", row.job().params());
            entry.put(OUR_KEY, ownCells(row));
            entries.add(entry);
        }
        return GSON.toJson(entries) + "\n";
    }

    private static Map<String, Object> entryByJmh(RunResult result) {
        String json = ResultWriter.asJmhDoes(ResultFormatType.JSON, List.of(result));
        return new LinkedHashMap<>(GSON.fromJson(json, JsonObject[].class)[0].asMap());
    }

    private static Map<String, Object> ownCells(SavedRow row) {
        Map<String, Object> cells = new LinkedHashMap<>();
        Column.ours().forEach(column -> cells.put(column.heading, column.cell(row)));
        cells.put(Column.FORMAT.heading, Column.FORMAT_VERSION);
        cells.remove(Column.ROWS.heading); // JSON that is cut off shows it by itself
        return cells;
    }

    private static Map<String, Object> entry(SavedRow row) {
        Result result = row.result();
        String[] versionAndName = result.fact(Fact.JDK).split(" ", 2);
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("jmhVersion", Version.getPlainVersion());
        entry.put("benchmark", result.job().benchmark());
        entry.put("mode", result.job().mode().shortLabel());
        entry.put("threads", result.job().threads());
        entry.put("forks", result.forks().size());
        entry.put("jdkVersion", versionAndName[0]);
        entry.put("vmName", versionAndName.length > 1 ? versionAndName[1] : "");
        entry.put("vmVersion", versionAndName[0]);
        Pace pace = result.conditions().pace();
        if (pace != null) {
            putPhase("warmup", warmUpThatTookPlace(pace, result.forks()), entry);
            putPhase("measurement", pace.measurement(), entry);
        }
        entry.put("primaryMetric", metric(row.labelled(), result.forks(), Fork::iterations));
        Map<String, Object> secondary = new LinkedHashMap<>();
        for (LabelledScore bytes : result.labelledScores()) { // the only figure that our runner has
            secondary.put(bytes.label(), metric(bytes, result.forks(), fork -> List.of(fork.bytes())));
        }
        entry.put("secondaryMetrics", secondary);
        return entry;
    }

    /** JMH has no words for a warm-up that goes on until the JIT has settled. That becomes one iteration of its mean length. */
    private static Pace.Phase warmUpThatTookPlace(Pace pace, List<Fork> forks) {
        OptionalDouble millis = forks.stream()
                .mapToDouble(fork -> fork.warmUp().millis())
                .filter(Double::isFinite)
                .average();
        if (!pace.untilSteady() || millis.isEmpty()) {
            return pace.warmUp();
        }
        return new Pace.Phase(1, Duration.ofMillis(Math.round(millis.getAsDouble())));
    }

    private static void putPhase(String name, Pace.Phase phase, Map<String, Object> entry) {
        entry.put(name + "Iterations", phase.iterations());
        entry.put(name + "Time", phase.time().isZero() ? "single-shot" : PaceText.millis(phase.time()));
        entry.put(name + "BatchSize", 1);
    }

    private static Map<String, Object> metric(
            LabelledScore labelled, List<Fork> forks, Function<Fork, List<Double>> values) {
        List<List<Double>> rawData = forks.stream().map(values).toList();
        ListStatistics all = new ListStatistics();
        rawData.forEach(fork -> fork.forEach(all::addValue));
        Map<Double, Double> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(rank -> percentiles.put(rank, all.getPercentile(rank)));
        Map<String, Object> metric = new LinkedHashMap<>();
        metric.put("score", labelled.score());
        metric.put("scoreError", labelled.error());
        metric.put(
                "scoreConfidence", List.of(labelled.score() - labelled.error(), labelled.score() + labelled.error()));
        metric.put("scorePercentiles", percentiles);
        metric.put("scoreUnit", labelled.unit());
        metric.put("rawData", rawData);
        return metric;
    }
}
