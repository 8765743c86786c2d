package merge2048.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.ResultCsv;
import merge2048.results.ResultFile;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** The forks finished so far, merged as if JMH had run each entry's in one go. */
final class Tally {
    private final Map<Entry, List<BenchmarkResult>> forks = new LinkedHashMap<>();
    private final Map<Fact, String> facts;

    Tally(Plan plan, Map<Fact, String> machine, boolean quick) {
        plan.entries().forEach(entry -> forks.put(entry, new ArrayList<>()));
        facts = new EnumMap<>(machine);
        facts.put(Fact.PRESET, quick ? "quick" : "normal");
        facts.put(Fact.STATUS, "partial");
    }

    void add(Entry entry, RunResult fork) {
        forks.computeIfAbsent(entry, key -> new ArrayList<>()).addAll(fork.getBenchmarkResults());
    }

    void complete() {
        facts.put(Fact.STATUS, "complete");
    }

    int count() {
        return forks.values().stream().mapToInt(List::size).sum();
    }

    String render(ResultFormatType format) {
        return switch (format) {
            case CSV -> ResultCsv.write(file(""), ',');
            case SCSV -> ResultCsv.write(file(""), ';');
            case JSON -> json();
            default -> byJmh(format, List.copyOf(merged().values()));
        };
    }

    /** JMH's own table, and what profilers such as {@code stack} have to say beyond a number. */
    String profiles() {
        StringBuilder text = new StringBuilder();
        merged().forEach((entry, run) -> run.getSecondaryResults().values().forEach(profile -> {
            if (Double.isNaN(profile.getScore())) {
                text.append(entry.params())
                        .append('\n')
                        .append(profile.extendedInfo())
                        .append('\n');
            }
        }));
        return text + render(ResultFormatType.TEXT);
    }

    ResultFile file(String name) {
        List<Result> rows = new ArrayList<>();
        merged().forEach((entry, run) -> {
            List<Fork> scores = run.getBenchmarkResults().stream()
                    .map(fork -> new Fork(
                            fork.getPrimaryResult().getScore(),
                            fork.getIterationResults().stream()
                                    .map(iteration ->
                                            iteration.getPrimaryResult().getScore())
                                    .toList()))
                    .toList();
            rows.add(row(entry, run, "", run.getPrimaryResult(), scores));
            run.getSecondaryResults()
                    .forEach((label, figure) -> rows.add(row(entry, run, ":" + label, figure, List.of())));
        });
        return new ResultFile(name, rows, facts, true, List.of());
    }

    private static Result row(
            Entry entry, RunResult run, String suffix, org.openjdk.jmh.results.Result<?> figure, List<Fork> forks) {
        return new Result(
                entry.benchmark() + suffix,
                entry.mode().shortLabel(),
                run.getParams().getThreads(),
                entry.params(),
                figure.getSampleCount(),
                figure.getScore(),
                figure.getScoreError(),
                figure.getScoreUnit(),
                forks);
    }

    private Map<Entry, RunResult> merged() {
        Map<Entry, RunResult> merged = new LinkedHashMap<>();
        forks.forEach((entry, done) -> {
            if (!done.isEmpty()) {
                merged.put(entry, new RunResult(done.get(0).getParams(), done));
            }
        });
        return merged;
    }

    /** JMH's JSON, which would say "forks": 1, with true counts and our facts. */
    private String json() {
        Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
        JsonObject ours = new JsonObject();
        ours.addProperty(ResultCsv.FORMAT, ResultFile.FORMAT);
        facts.forEach((fact, value) -> ours.addProperty(fact.label(), value));
        JsonArray all = new JsonArray();
        for (RunResult run : merged().values()) {
            JsonObject entry = JsonParser.parseString(byJmh(ResultFormatType.JSON, List.of(run)))
                    .getAsJsonArray()
                    .get(0)
                    .getAsJsonObject();
            entry.addProperty(
                    "forks",
                    run.getParams().getForks() * run.getBenchmarkResults().size());
            entry.addProperty("jvm", "java");
            entry.add(
                    "jvmArgs",
                    gson.toJsonTree(
                            Machine.shareable(List.copyOf(run.getParams().getJvmArgs()))));
            entry.add(ResultFile.JSON_KEY, ours);
            all.add(entry);
        }
        return gson.toJson(all) + "\n";
    }

    private static String byJmh(ResultFormatType format, List<RunResult> runs) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(format, new PrintStream(text, true, UTF_8))
                .writeOut(runs);
        return text.toString(UTF_8);
    }
}
