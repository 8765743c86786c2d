package merge2048.results;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads JMH's JSON, with or without our additions. */
final class JsonResults {
    private static final int DEEPEST = 32;
    private static final Pattern LINE = Pattern.compile(" at line (\\d+)");

    private final Rows rows;

    private JsonResults(Rows rows) {
        this.rows = rows;
    }

    static void read(String text, Rows rows) {
        JsonReader json = new JsonReader(new StringReader(text));
        json.setNestingLimit(DEEPEST);
        try {
            if (json.peek() != JsonToken.BEGIN_ARRAY) {
                throw rows.error("not a JMH result: the JSON is not a list of benchmarks");
            }
            json.beginArray();
            while (json.hasNext()) {
                rows.line = lineOf(json);
                new JsonResults(rows).readEntry(JsonParser.parseReader(json));
            }
            json.endArray();
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonParseException("text after the list");
            }
        } catch (IOException | JsonParseException e) {
            rows.line = lineOf(json);
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (String.valueOf(cause.getMessage()).startsWith("Nesting limit")) {
                throw rows.error("the JSON is nested more than " + DEEPEST + " deep");
            }
            boolean cut = cause instanceof EOFException || !text.stripTrailing().endsWith("]");
            throw rows.error(cut ? "the JSON is cut off" : "the JSON is malformed");
        }
    }

    /** Gson tells its place only in this text. */
    private static long lineOf(JsonReader json) {
        Matcher line = LINE.matcher(json.toString());
        return line.find() ? Long.parseLong(line.group(1)) : 1;
    }

    private void readEntry(JsonElement element) {
        try {
            JsonObject entry = element.getAsJsonObject();
            readFacts(entry);
            rows.add(result(entry));
        } catch (IllegalStateException
                | UnsupportedOperationException
                | NumberFormatException
                | IndexOutOfBoundsException e) {
            throw rows.error("not a JMH result: a value in the entry that starts here is of the wrong kind");
        }
    }

    private void readFacts(JsonObject entry) {
        if (entry.has(ResultFile.JSON_KEY)) {
            JsonObject ours = get(entry, ResultFile.JSON_KEY).getAsJsonObject();
            rows.format(get(ours, ResultCsv.FORMAT).getAsDouble());
            for (Fact fact : Fact.values()) {
                rows.fact(fact, get(ours, fact.label()).getAsString());
            }
            return;
        }
        if (entry.has("jdkVersion")) {
            String vm = entry.has("vmName") ? " " + get(entry, "vmName").getAsString() : "";
            rows.fact(Fact.JDK, get(entry, "jdkVersion").getAsString() + vm);
        }
        if (entry.has("jvmArgs")) {
            rows.fact(
                    Fact.FLAGS,
                    list(get(entry, "jvmArgs")).stream()
                            .map(JsonElement::getAsString)
                            .collect(Collectors.joining(" ")));
        }
    }

    private Result result(JsonObject entry) {
        SortedMap<String, String> params = new TreeMap<>();
        if (entry.has("params")) {
            get(entry, "params")
                    .getAsJsonObject()
                    .asMap()
                    .forEach((name, value) -> params.put(name.toLowerCase(Locale.ROOT), value.getAsString()));
        }
        JsonObject metric = get(entry, "primaryMetric").getAsJsonObject();
        JsonElement raw = metric.has("rawDataHistogram") ? metric.get("rawDataHistogram") : metric.get("rawData");
        List<Fork> forks = new ArrayList<>();
        for (JsonElement fork : list(raw == null ? new JsonArray() : raw)) {
            List<Double> iterations = list(fork).stream()
                    .map(iteration -> iteration.isJsonArray() ? mean(list(iteration)) : iteration.getAsDouble())
                    .toList();
            // A histogram's fork weighs each timed call alike, as JMH's own score does.
            List<JsonElement> values = list(fork).stream()
                    .flatMap(iteration ->
                            iteration.isJsonArray() ? list(iteration).stream() : List.of(iteration).stream())
                    .toList();
            forks.add(new Fork(mean(values), iterations));
        }
        JsonElement error = metric.get("scoreError");
        return new Result(
                get(entry, "benchmark").getAsString(),
                get(entry, "mode").getAsString().toLowerCase(Locale.ROOT),
                get(entry, "threads").getAsInt(),
                params,
                Math.max(
                        forks.stream()
                                .mapToLong(fork -> fork.iterations().size())
                                .sum(),
                        1),
                get(metric, "score").getAsDouble(),
                error == null || error.isJsonNull() ? Double.NaN : error.getAsDouble(),
                get(metric, "scoreUnit").getAsString(),
                forks);
    }

    /** The mean of plain values, or of a histogram's [value, count] pairs. */
    private static double mean(List<JsonElement> values) {
        double sum = 0;
        double count = 0;
        for (JsonElement value : values) {
            double weight = value.isJsonArray() ? list(value).get(1).getAsDouble() : 1;
            sum += weight * (value.isJsonArray() ? list(value).get(0) : value).getAsDouble();
            count += weight;
        }
        return sum / count;
    }

    private static List<JsonElement> list(JsonElement array) {
        return array.getAsJsonArray().asList();
    }

    private JsonElement get(JsonObject object, String key) {
        JsonElement value = object.get(key);
        if (value == null) {
            throw rows.error("not a JMH result: the entry that starts here has no \"" + key + "\"");
        }
        return value;
    }
}
