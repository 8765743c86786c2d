package merge2048.results;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.function.Function;

/** Writes our JSON: JMH's entries, each with one more object that holds our columns. */
public final class JsonResultWriter {
    private JsonResultWriter() {}

    /** {@code byJmh} gives JMH's own JSON for a result that has forks: a list of one entry. */
    public static String write(List<Result> results, Function<Result, String> byJmh) {
        JsonArray entries = new JsonArray();
        for (Result result : results) {
            JsonObject entry = result.forks().isEmpty()
                    ? withoutScore(result)
                    : JsonParser.parseString(byJmh.apply(result))
                            .getAsJsonArray()
                            .get(0)
                            .getAsJsonObject();
            JsonObject params = new JsonObject();
            result.job().with(Job.KERNEL, result.contestant()).params().forEach(params::addProperty);
            entry.add("params", params);
            JsonObject ours = new JsonObject();
            ours.addProperty(OwnColumns.FORMAT, ResultFile.FORMAT);
            OwnColumns.write(result).forEach(ours::addProperty);
            result.facts().forEach((fact, value) -> ours.addProperty(fact.label(), value)); // here without brackets
            entry.add(OwnColumns.JSON_KEY, ours);
            entries.add(entry);
        }
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(entries) + "\n";
    }

    /** JMH has no entry for a contestant that failed at once, but a reader should learn of it. */
    private static JsonObject withoutScore(Result result) {
        JsonObject metric = new JsonObject();
        metric.addProperty("score", "NaN");
        metric.addProperty("scoreError", "NaN");
        metric.addProperty("scoreUnit", result.unit().name());
        metric.add("rawData", new JsonArray());
        JsonObject entry = new JsonObject();
        entry.addProperty("benchmark", result.job().benchmark());
        entry.addProperty("mode", result.job().mode().toString());
        entry.addProperty("threads", result.job().threads());
        entry.addProperty("forks", 0);
        entry.add("primaryMetric", metric);
        entry.add("secondaryMetrics", new JsonObject());
        return entry;
    }
}
