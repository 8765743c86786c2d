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
import java.io.Reader;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import merge2048.results.ResultCollector.Identity;
import org.jspecify.annotations.Nullable;

/** Reads JMH's JSON, with or without our additions, and that of tools which imitate it. */
final class JsonResultReader {
    private final ResultCollector collector;

    private JsonResultReader(ResultCollector collector) {
        this.collector = collector;
    }

    static void read(String text, ResultCollector collector) {
        LineByLine lines = new LineByLine(text);
        JsonReader json = new JsonReader(lines);
        try {
            if (json.peek() != JsonToken.BEGIN_ARRAY) {
                throw collector.error("not a JMH result: the JSON is not a list of benchmarks");
            }
            json.beginArray();
            while (json.hasNext()) {
                collector.line = lines.line;
                new JsonResultReader(collector).readEntry(JsonParser.parseReader(json));
            }
            json.endArray();
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonParseException("text after the list");
            }
        } catch (IOException | JsonParseException e) {
            collector.line = lines.line;
            boolean cut = e instanceof EOFException
                    || e.getCause() instanceof EOFException
                    || !text.stripTrailing().endsWith("]");
            throw collector.error(cut ? "the JSON is cut off" : "the JSON is malformed");
        }
    }

    /** Hands Gson one line at a time, so that we know which line it has reached. */
    private static final class LineByLine extends Reader {
        private final String text;
        private int position;
        long line = 1;

        LineByLine(String text) {
            this.text = text;
        }

        @Override
        public int read(char[] buffer, int offset, int length) {
            if (position == text.length()) {
                return -1;
            }
            line += position > 0 && text.charAt(position - 1) == '\n' ? 1 : 0;
            int count = 0;
            do {
                buffer[offset + count++] = text.charAt(position++);
            } while (count < length && position < text.length() && text.charAt(position - 1) != '\n');
            return count;
        }

        @Override
        public void close() {}
    }

    private void readEntry(JsonElement element) {
        try {
            readEntry(element.getAsJsonObject());
        } catch (IllegalStateException
                | UnsupportedOperationException
                | NumberFormatException
                | IndexOutOfBoundsException e) {
            throw collector.error("not a JMH result: a value in the entry that starts here is of the wrong kind");
        }
    }

    private void readEntry(JsonObject entry) {
        JsonObject ours = object(entry, OwnColumns.JSON_KEY);
        int format = entry.has(OwnColumns.JSON_KEY)
                ? collector.format(get(ours, OwnColumns.FORMAT).getAsDouble())
                : 0;
        Function<String, @Nullable String> own =
                heading -> ours.has(heading) ? get(ours, heading).getAsString() : null;
        Identity identity = collector.identify(
                get(entry, "benchmark").getAsString(),
                get(entry, "mode").getAsString(),
                entry.has("threads") ? get(entry, "threads").getAsLong() : 1,
                params(entry));
        JsonObject metric = get(entry, "primaryMetric").getAsJsonObject();
        List<Fork> forks = ours.has(OwnColumns.FORKS) ? OwnColumns.readForks(own, collector) : forks(metric);
        long samples = Math.max(
                forks.stream().mapToLong(fork -> fork.iterations().size()).sum(), 1);
        collector.add(new Result(
                identity.job(),
                identity.contestant(),
                samples,
                get(metric, "score").getAsDouble(),
                orNaN(metric, "scoreError"),
                collector.unit(get(metric, "scoreUnit").getAsString(), identity),
                forks,
                List.of(),
                format > 0 ? OwnColumns.readFacts(own, format) : stockFacts(entry)));
        object(entry, "secondaryMetrics").asMap().forEach((label, value) -> {
            JsonObject figure = value.getAsJsonObject();
            String unit = figure.has("scoreUnit") ? get(figure, "scoreUnit").getAsString() : "";
            collector.add(
                    identity, new Figure(label, samples, orNaN(figure, "score"), orNaN(figure, "scoreError"), unit));
        });
    }

    private Map<String, String> params(JsonObject entry) {
        Map<String, String> params = new HashMap<>();
        String batch = entry.has("measurementBatchSize")
                ? get(entry, "measurementBatchSize").getAsString()
                : "1";
        if (!batch.equals("1")) {
            params.put(Job.BATCH_SIZE, batch);
        }
        object(entry, "params").asMap().forEach((name, value) -> params.put(name, value.getAsString()));
        return params;
    }

    private Map<RunFact, String> stockFacts(JsonObject entry) {
        Map<RunFact, String> facts = new EnumMap<>(RunFact.class);
        if (entry.has("jdkVersion")) {
            String vm = entry.has("vmName") ? " " + get(entry, "vmName").getAsString() : "";
            facts.put(RunFact.JDK, get(entry, "jdkVersion").getAsString() + vm);
        }
        if (entry.has("jvmArgs")) {
            facts.put(
                    RunFact.FLAGS,
                    list(get(entry, "jvmArgs")).stream()
                            .map(JsonElement::getAsString)
                            .collect(Collectors.joining(" ")));
        }
        return facts;
    }

    /** An iteration is a number, or in sample mode a histogram. A fork then weighs each timed call alike, as JMH does. */
    private static List<Fork> forks(JsonObject metric) {
        JsonElement raw = metric.has("rawDataHistogram") ? metric.get("rawDataHistogram") : metric.get("rawData");
        List<Fork> forks = new ArrayList<>();
        for (JsonElement fork : list(raw == null ? new JsonArray() : raw)) {
            List<List<JsonElement>> iterations = list(fork).stream()
                    .map(iteration -> iteration.isJsonArray() ? list(iteration) : List.of(iteration))
                    .toList();
            forks.add(new Fork(
                    forks.size(),
                    mean(iterations.stream().flatMap(List::stream).toList()),
                    iterations.stream().map(JsonResultReader::mean).toList()));
        }
        return forks;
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

    private static double orNaN(JsonObject object, String key) {
        JsonElement value = object.get(key);
        return value == null || value.isJsonNull() ? Double.NaN : value.getAsDouble();
    }

    /** An optional object: empty if it is missing. */
    private JsonObject object(JsonObject parent, String key) {
        return parent.has(key) ? get(parent, key).getAsJsonObject() : new JsonObject();
    }

    private JsonElement get(JsonObject object, String key) {
        JsonElement value = object.get(key);
        if (value == null) {
            throw collector.error("not a JMH result: the entry that starts here has no \"" + key + "\"");
        }
        return value;
    }
}
