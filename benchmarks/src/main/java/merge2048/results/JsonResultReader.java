package merge2048.results;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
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
import java.util.function.BiConsumer;
import merge2048.board.BadInputException;
import merge2048.results.ResultCollector.Identity;
import org.jspecify.annotations.Nullable;

/** Reads JMH's JSON, with or without our additions, and that of tools which imitate it. */
record JsonResultReader(ResultCollector collector) {
    /** JMH writes what is no finite number as a string: "NaN", "+INF" or "-INF". */
    private static final JsonDeserializer<Double> NUMBER =
            (json, type, context) -> Double.valueOf(json.getAsString().replace("INF", "Infinity"));

    private static final Gson GSON =
            new GsonBuilder().registerTypeAdapter(Double.class, NUMBER).create();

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
            @SerializedName(OwnColumns.JSON_KEY) @Nullable Map<String, String> ours) {}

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
                throw collector.error("not a JMH result: the JSON is not a list of benchmarks");
            }
            for (json.beginArray(); json.hasNext(); ) {
                collector.line = lineOf(json);
                read(JsonParser.parseReader(json));
            }
            json.endArray();
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonParseException("text after the list");
            }
        } catch (IOException | JsonParseException e) {
            collector.line = Math.min(lineOf(json), text.lines().count());
            boolean cut = requireNonNullElse(e.getCause(), e) instanceof EOFException
                    || !text.stripTrailing().endsWith("]");
            throw collector.error(cut ? "the JSON is cut off" : "the JSON is malformed");
        }
    }

    /** Gson tells its place only in words. */
    private static long lineOf(JsonReader json) {
        return Long.parseLong(json.toString().replaceFirst("(?s).*? line (\\d+).*", "$1"));
    }

    private void read(JsonElement element) {
        try {
            read(GSON.fromJson(element, Entry.class));
        } catch (BadInputException e) {
            throw e;
        } catch (RuntimeException e) { // Gson has no one exception for this
            throw collector.error("not a JMH result: a value in the entry that starts here is of the wrong kind");
        }
    }

    private void read(Entry entry) {
        Map<String, String> ours = requireNonNullElse(entry.ours, Map.of());
        OwnColumns own = new OwnColumns(ours::get);
        Conditions conditions = entry.ours == null
                ? stockConditions(entry)
                : collector.ours(Double.parseDouble(required(ours.get(OwnColumns.FORMAT), OwnColumns.FORMAT)), own);
        Map<String, String> params = new HashMap<>(requireNonNullElse(entry.params, Map.of()));
        params.putIfAbsent(Job.BATCH_SIZE, requireNonNullElse(entry.measurementBatchSize, "1"));
        String benchmark = required(entry.benchmark, "benchmark");
        long threads = requireNonNullElse(entry.threads, 1L);
        Identity row = collector.identify(benchmark, required(entry.mode, "mode"), threads, params);
        Metric metric = required(entry.primaryMetric, "primaryMetric");
        Unit unit = collector.unit(required(metric.scoreUnit, "scoreUnit"), row);
        List<Fork> forks = ours.containsKey(OwnColumns.FORKS) ? own.forks(collector) : forks(metric);
        long samples = Math.max(Score.of(forks, unit).samples(), 1);
        collector.add(
                row, new Score(samples, required(metric.score, "score"), metric.error(), unit), forks, conditions);
        Map<String, Metric> figures = requireNonNullElse(entry.secondaryMetrics, Map.of());
        figures.forEach((label, figure) -> {
            double score = requireNonNullElse(figure.score, Double.NaN);
            collector.addFigure(row, label, samples, score, figure.error(), requireNonNullElse(figure.scoreUnit, ""));
        });
    }

    private static Conditions stockConditions(Entry entry) {
        String jdk = requireNonNullElse(entry.jdkVersion, "") + " " + requireNonNullElse(entry.vmName, "");
        String flags = Privacy.flags(requireNonNullElse(entry.jvmArgs, List.of()));
        return new Conditions(Map.of(Fact.JDK, jdk.strip(), Fact.FLAGS, flags), List.of(), "");
    }

    /** In sample mode a fork weighs each timed call alike, as JMH does. */
    private static List<Fork> forks(Metric metric) {
        List<Fork> forks = new ArrayList<>();
        BiConsumer<Double, List<Double>> add =
                (score, iterations) -> forks.add(new Fork(forks.size(), score, iterations, 1, false, Double.NaN));
        if (metric.rawDataHistogram != null) {
            for (List<List<double[]>> fork : metric.rawDataHistogram) {
                List<double[]> allCalls = fork.stream().flatMap(List::stream).toList();
                add.accept(
                        mean(allCalls),
                        fork.stream().map(JsonResultReader::mean).toList());
            }
        } else if (metric.rawData != null) {
            metric.rawData.forEach(fork -> add.accept(fork.stream().reduce(0.0, Double::sum) / fork.size(), fork));
        }
        return forks;
    }

    private static double mean(List<double[]> histogram) {
        double sum = histogram.stream().mapToDouble(bar -> bar[0] * bar[1]).sum();
        return sum / histogram.stream().mapToDouble(bar -> bar[1]).sum();
    }

    private <T> T required(@Nullable T value, String key) {
        if (value == null) {
            throw collector.error("not a JMH result: the entry that starts here has no \"" + key + "\"");
        }
        return value;
    }
}
