package merge2048.results;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Writes our JSON: JMH's entries, each with one more object that holds our columns. */
public final class JsonResultWriter {
    private static final Gson GSON =
            new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

    private JsonResultWriter() {}

    /** {@code byJmh} gives JMH's own JSON, a list of one entry, for the key of each row that has had a fork in this run. */
    public static String write(List<SavedRow> rows, Function<String, Optional<String>> byJmh) {
        JsonArray entries = new JsonArray();
        for (SavedRow row : rows) {
            JsonObject entry = byJmh.apply(row.result().key())
                    .map(json ->
                            JsonParser.parseString(json).getAsJsonArray().get(0).getAsJsonObject())
                    .orElseGet(JsonObject::new);
            describe(row.result(), entry);
            entry.add(OwnColumns.JSON_KEY, ownColumns(row));
            entries.add(entry);
        }
        return GSON.toJson(entries) + "\n";
    }

    /** JMH knows nothing of a contestant that failed at once, nor of the forks of an earlier run that this one continues. */
    private static void describe(Result result, JsonObject entry) {
        entry.addProperty("benchmark", result.job().benchmark());
        entry.addProperty("mode", result.job().mode().toString());
        entry.addProperty("threads", result.job().threads());
        if (!entry.has("forks") || entry.get("forks").getAsInt() > 0) { // with -f 0 it stays 0
            entry.addProperty("forks", result.forks().size());
        }
        entry.add(
                "params",
                GSON.toJsonTree(
                        result.job().with(Job.KERNEL, result.contestant()).params()));
        JsonObject metric = object(entry, "primaryMetric");
        metric.add("score", number(result.score()));
        metric.add("scoreError", number(result.error()));
        metric.add(
                "scoreConfidence",
                GSON.toJsonTree(
                        List.of(number(result.score() - result.error()), number(result.score() + result.error()))));
        metric.addProperty("scoreUnit", result.unit().name());
        if (!metric.has("rawDataHistogram")) {
            metric.add(
                    "rawData",
                    GSON.toJsonTree(
                            result.forks().stream().map(Fork::iterations).toList()));
        }
        JsonObject figures = object(entry, "secondaryMetrics");
        for (Figure figure : result.figures()) {
            object(figures, figure.label()).add("score", number(figure.score()));
            object(figures, figure.label()).addProperty("scoreUnit", figure.unit());
        }
    }

    private static JsonObject ownColumns(SavedRow row) {
        JsonObject ours = new JsonObject();
        ours.addProperty(OwnColumns.FORMAT, ResultFile.FORMAT);
        for (int i = 0; i < SavedRow.PLACING.size(); i++) {
            ours.addProperty(SavedRow.PLACING.get(i), row.placing().get(i));
        }
        OwnColumns.write(row.result()).forEach(ours::addProperty);
        row.result().facts().forEach((fact, value) -> ours.addProperty(fact.label(), value)); // here without brackets
        return ours;
    }

    private static JsonObject object(JsonObject parent, String key) {
        return parent.asMap().computeIfAbsent(key, missing -> new JsonObject()).getAsJsonObject();
    }

    /** As JMH writes it. */
    private static JsonPrimitive number(double value) {
        return Double.isFinite(value) ? new JsonPrimitive(value) : new JsonPrimitive("NaN");
    }
}
