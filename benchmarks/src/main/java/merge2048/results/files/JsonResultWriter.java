package merge2048.results.files;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.apache.commons.math3.stat.StatUtils;

/** Writes our JSON: entries in JMH's form, each with one more object that holds our columns. */
public final class JsonResultWriter {
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    private static final List<Double> PERCENTILES =
            List.of(0.0, 50.0, 90.0, 95.0, 99.0, 99.9, 99.99, 99.999, 99.9999, 100.0);

    private JsonResultWriter() {}

    /**
     * {@code analysis} is of one run.
     *
     * @param known the start of an entry, by its result's key: JMH's own entry where JMH ran the row, and else the fields
     *     that our model does not hold, such as the length of an iteration
     */
    public static String write(Analysis analysis, Map<String, JsonObject> known) {
        JsonArray entries = new JsonArray();
        for (SavedRow row : SavedRow.of(analysis)) {
            JsonObject entry =
                    known.getOrDefault(row.result().key(), new JsonObject()).deepCopy();
            describe(row.result(), entry);
            if (!entry.has("primaryMetric")) {
                addMeasurements(row, entry);
            }
            JsonObject ours = new JsonObject();
            ours.addProperty(OwnColumns.FORMAT, Run.FORMAT);
            for (int i = 0; i < SavedRow.PLACE.size(); i++) {
                ours.addProperty(SavedRow.PLACE.get(i), row.place().get(i));
            }
            OwnColumns.write(row.result(), analysis.runs().get(0).history(), false)
                    .forEach(ours::addProperty);
            entry.add(OwnColumns.JSON_KEY, ours);
            entries.add(entry);
        }
        return GSON.toJson(entries) + "\n";
    }

    private static void describe(Result result, JsonObject entry) {
        entry.addProperty("benchmark", result.job().benchmark());
        entry.addProperty("mode", result.job().mode().toString());
        entry.addProperty("threads", result.job().threads());
        entry.addProperty("jvm", "java");
        entry.add(
                "jvmArgs",
                GSON.toJsonTree(Stream.of(result.fact(Fact.FLAGS).split(" "))
                        .filter(flag -> !flag.isEmpty())
                        .toList()));
        entry.add(
                "params",
                GSON.toJsonTree(
                        result.job().with(Job.KERNEL, result.contestant()).params()));
    }

    private static void addMeasurements(SavedRow row, JsonObject entry) {
        Result result = row.result();
        entry.addProperty("forks", result.forks().size());
        List<List<Double>> iterations =
                result.forks().stream().map(Fork::iterations).toList();
        entry.add(
                "primaryMetric",
                metric(row.score(), result.score().error(), result.unit().name(), iterations));
        JsonObject secondary = new JsonObject();
        List<List<Double>> bytes =
                result.forks().stream().map(fork -> List.of(fork.bytes())).toList();
        result.figures()
                .forEach(figure ->
                        secondary.add(figure.label(), metric(figure.score(), figure.error(), figure.unit(), bytes)));
        entry.add("secondaryMetrics", secondary);
    }

    private static JsonElement metric(double score, double error, String unit, List<List<Double>> rawData) {
        double[] all = rawData.stream()
                .flatMap(List::stream)
                .mapToDouble(Double::doubleValue)
                .toArray();
        Map<Double, Object> percentiles = new LinkedHashMap<>();
        PERCENTILES.forEach(
                p -> percentiles.put(p, number(p == 0 ? StatUtils.min(all) : StatUtils.percentile(all, p))));
        Map<String, Object> metric = new LinkedHashMap<>();
        metric.put("score", number(score));
        metric.put("scoreError", number(error));
        metric.put("scoreConfidence", List.of(number(score - error), number(score + error)));
        metric.put("scorePercentiles", percentiles);
        metric.put("scoreUnit", unit);
        metric.put("rawData", rawData);
        return GSON.toJsonTree(metric);
    }

    /** As JMH writes it. */
    private static Object number(double value) {
        return Double.isFinite(value) ? value : "NaN";
    }
}
