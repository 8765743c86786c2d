package merge2048.results.format;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.annotations.SerializedName;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;
import merge2048.privacy.SecretFlags;
import merge2048.results.Conditions;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Score;
import merge2048.results.Unit;
import merge2048.results.format.ResultCollector.Identity;
import org.jspecify.annotations.Nullable;

/** Reads JMH's JSON, with or without our own key, and that of tools which imitate it. */
record JsonResultReader(ResultCollector collector, Source source) {
    /** JMH writes what is no finite number as a string: "NaN", "+INF" or "-INF". */
    private static final JsonDeserializer<Double> NUMBER =
            (json, type, context) -> Double.valueOf(json.getAsString().replace("INF", "Infinity"));

    private static final Gson GSON =
            new GsonBuilder().registerTypeAdapter(Double.class, NUMBER).create();

    /** The keys that JMH writes into an entry, and into each of its metrics. */
    private static final Set<String> ENTRY_KEYS = Set.of(
            "jmhVersion",
            "benchmark",
            "mode",
            "threads",
            "forks",
            "jvm",
            "jvmArgs",
            "jdkVersion",
            "vmName",
            "vmVersion",
            "warmupIterations",
            "warmupTime",
            "warmupBatchSize",
            "measurementIterations",
            "measurementTime",
            "measurementBatchSize",
            "params",
            "primaryMetric",
            "secondaryMetrics",
            JsonResultWriter.OUR_KEY);

    private static final Set<String> METRIC_KEYS = Set.of(
            "score", "scoreError", "scoreConfidence", "scorePercentiles", "scoreUnit", "rawData", "rawDataHistogram");

    /** Gson tells its place only in words, as in {@code JsonReader at line 3 column 7}. */
    private static final Pattern PLACE = Pattern.compile(" line (\\d+)");

    private record Entry(
            @Nullable String benchmark,
            @Nullable String mode,
            @Nullable Long threads,
            @Nullable String measurementBatchSize,
            @Nullable String jdkVersion,
            @Nullable String vmName,
            @Nullable List<String> jvmArgs,
            @Nullable Map<String, String> params,
            @Nullable Metric primaryMetric,
            @Nullable Map<String, Metric> secondaryMetrics,

            @SerializedName(JsonResultWriter.OUR_KEY) @Nullable
            Map<String, String> ours) {}

    /** Both kinds of raw data list forks, then iterations. In a histogram, an iteration is a list of [value, count]. */
    private record Metric(
            @Nullable Double score,
            @Nullable Double scoreError,
            @Nullable String scoreUnit,
            @Nullable List<List<Double>> rawData,
            @Nullable List<List<List<double[]>>> rawDataHistogram) {
        double error() {
            return requireNonNullElse(scoreError, Double.NaN);
        }
    }

    void read(String text) {
        JsonReader json = new JsonReader(new StringReader(text));
        try {
            if (json.peek() != JsonToken.BEGIN_ARRAY) {
                throw source.error("not a JMH result: the JSON is not a list of benchmarks");
            }
            json.beginArray();
            while (json.hasNext()) {
                source.moveTo(lineOf(json));
                readElement(JsonParser.parseReader(json));
            }
            json.endArray();
            if (!isAtItsEnd(json)) {
                source.moveTo(lineOf(json));
                throw source.error("the JSON is malformed: text follows its list");
            }
        } catch (IOException | JsonParseException e) {
            source.moveTo(Math.min(lineOf(json), text.lines().count()));
            boolean cut = requireNonNullElse(e.getCause(), e) instanceof EOFException
                    || !text.stripTrailing().endsWith("]");
            throw source.error(cut ? "the JSON is cut off" : "the JSON is malformed");
        }
    }

    private static boolean isAtItsEnd(JsonReader json) {
        try {
            return json.peek() == JsonToken.END_DOCUMENT;
        } catch (IOException textFollows) {
            return false;
        }
    }

    private static long lineOf(JsonReader json) {
        Matcher place = PLACE.matcher(json.toString());
        return place.find() ? Long.parseLong(place.group(1)) : 1;
    }

    private void readElement(JsonElement element) {
        try {
            readEntry(GSON.fromJson(element, Entry.class));
            if (hasUnknownKey(element.getAsJsonObject())) {
                source.noteUsersAddition();
            }
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) { // Gson has no one exception for this
            throw source.error("not a JMH result: a value in the entry that starts here is of the wrong kind");
        }
    }

    private static boolean hasUnknownKey(JsonObject entry) {
        List<JsonElement> metrics = new ArrayList<>(List.of(entry.get("primaryMetric")));
        metrics.addAll(object(entry, "secondaryMetrics").asMap().values());
        List<String> headings =
                Column.ours().stream().map(column -> column.heading).toList();
        return !ENTRY_KEYS.containsAll(entry.keySet())
                || !headings.containsAll(object(entry, JsonResultWriter.OUR_KEY).keySet())
                || metrics.stream()
                        .anyMatch(metric -> !METRIC_KEYS.containsAll(
                                metric.getAsJsonObject().keySet()));
    }

    private static JsonObject object(JsonObject entry, String key) {
        return entry.get(key) instanceof JsonObject object ? object : new JsonObject();
    }

    private void readEntry(Entry entry) {
        Map<String, String> ours = requireNonNullElse(entry.ours, Map.of());
        OwnCells own = new OwnCells(ours::get, source);
        if (entry.ours != null) {
            collector.readOwnColumns(
                    Double.parseDouble(required(ours.get(Column.FORMAT.heading), Column.FORMAT.heading)), own);
        }
        Identity row = identify(entry);
        Metric metric = required(entry.primaryMetric, "primaryMetric");
        Unit unit = collector.unit(required(metric.scoreUnit, "scoreUnit"), row);
        List<Fork> forks = own.has(Column.FORK_SCORES) ? own.forks() : forks(metric);
        long samples = Math.max(
                forks.stream().mapToLong(fork -> fork.iterations().size()).sum(), 1);
        Score score = new Score(samples, required(metric.score, "score"), metric.error(), unit);
        Conditions conditions = entry.ours == null ? conditionsOfPlainJmh(entry) : own.conditions();
        collector.add(new Result(row.job(), row.contestant(), score, forks, List.of(), conditions), own);

        Map<String, Metric> secondaryMetrics = requireNonNullElse(entry.secondaryMetrics, Map.of());
        secondaryMetrics.forEach((label, labelled) -> {
            double value = requireNonNullElse(labelled.score, Double.NaN);
            collector.addLabelledScore(
                    row,
                    new LabelledScore(
                            label, samples, value, labelled.error(), requireNonNullElse(labelled.scoreUnit, "")));
        });
    }

    private Identity identify(Entry entry) {
        Map<String, String> params = new HashMap<>(requireNonNullElse(entry.params, Map.of()));
        params.putIfAbsent(Job.BATCH_SIZE, requireNonNullElse(entry.measurementBatchSize, "1"));
        String benchmark = required(entry.benchmark, "benchmark");
        return collector.identify(
                benchmark, required(entry.mode, "mode"), requireNonNullElse(entry.threads, 1L), params);
    }

    private static Conditions conditionsOfPlainJmh(Entry entry) {
        String jdk = requireNonNullElse(entry.jdkVersion, "") + " " + requireNonNullElse(entry.vmName, "");
        String flags = SecretFlags.hide(requireNonNullElse(entry.jvmArgs, List.of()));
        return Conditions.of(Map.of(Fact.JDK, jdk.strip(), Fact.FLAGS, flags), null);
    }

    /** In sample mode a fork weighs each timed call alike, as JMH does. */
    private static List<Fork> forks(Metric metric) {
        List<Fork> forks = new ArrayList<>();
        if (metric.rawDataHistogram != null) {
            for (List<List<double[]>> fork : metric.rawDataHistogram) {
                List<double[]> allCalls = fork.stream().flatMap(List::stream).toList();
                forks.add(Fork.of(
                        forks.size(),
                        mean(allCalls),
                        fork.stream().map(JsonResultReader::mean).toList()));
            }
        } else if (metric.rawData != null) {
            for (List<Double> iterations : metric.rawData) {
                double mean = iterations.stream().reduce(0.0, Double::sum) / iterations.size();
                forks.add(Fork.of(forks.size(), mean, iterations));
            }
        }
        return forks;
    }

    private static double mean(List<double[]> histogram) {
        double sum = histogram.stream().mapToDouble(bar -> bar[0] * bar[1]).sum();
        return sum / histogram.stream().mapToDouble(bar -> bar[1]).sum();
    }

    private <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw source.error("not a JMH result: the entry that starts here has no \"" + key + "\"");
        }
        return value;
    }
}
