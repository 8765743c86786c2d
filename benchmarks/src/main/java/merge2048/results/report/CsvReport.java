package merge2048.results.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.input.Names;
import merge2048.results.Job;
import merge2048.results.OwnColumns;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/** A row per contestant, job and file, for a spreadsheet or a data frame. Columns are only ever added at the end. */
public final class CsvReport {
    private static final List<String> COLUMNS = List.of(("kernel,score,unit,ratio,ratio_low,ratio_high,forks,verdict,"
                    + "change,change_low,change_high,benchmark,mode,threads,params,file,rank_low,rank_high,runtime,bytes_per_op")
            .split(",", -1));

    private CsvReport() {}

    static String render(Analysis analysis) {
        // By identity, since two files may hold equal rows. A change against the first file comes last, and so wins.
        IdentityHashMap<Result, Ratio> changes = new IdentityHashMap<>();
        analysis.comparisons()
                .forEach(comparison ->
                        comparison.changes().forEach(change -> changes.put(change.after(), change.ratio())));
        SortedSet<String> params = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        analysis.rankings()
                .forEach(ranking -> params.addAll(
                        ranking.job().without(Job.RUNTIME).params().keySet()));

        List<Map<String, String>> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            for (Standing standing : ranking.standings()) {
                Map<String, String> row =
                        row(ranking, standing.result(), standing.verdict().toString());
                row.put("score", OwnColumns.decimal(ranking.unit().fromNanos(standing.nanos())));
                row.put("forks", standing.forks() == 0 ? "" : String.valueOf(standing.forks()));
                row.put("rank_low", String.valueOf(standing.bestRank()));
                row.put("rank_high", String.valueOf(standing.worstRank()));
                put("ratio", ranking.ratio(standing, ranking.reference()), row);
                put("change", changes.get(standing.result()), row);
                rows.add(row);
            }
            ranking.failed().forEach(result -> rows.add(row(ranking, result, "failed")));
        }
        List<String> header = Stream.concat(COLUMNS.stream(), params.stream().map(CsvReport::column))
                .toList();
        List<List<String>> table = new ArrayList<>(List.of(header));
        rows.forEach(row -> table.add(
                header.stream().map(column -> row.getOrDefault(column, "")).toList()));
        return table(table, ',');
    }

    /** Any table as RFC 4180 text. */
    public static String table(List<List<String>> rows, char separator) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            rows.forEach(csv::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static Map<String, String> row(Ranking ranking, Result result, String verdict) {
        Job job = ranking.job();
        Map<String, String> row = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        job.without(Job.RUNTIME)
                .params()
                .forEach((param, value) -> row.put(column(param), value.matches("-\\d+") ? value : text(value)));
        row.put("kernel", text(result.contestant()));
        row.put("unit", ranking.unit().name());
        row.put(
                "forks",
                result.forks().isEmpty() ? "" : String.valueOf(result.forks().size()));
        row.put("verdict", verdict);
        row.put("benchmark", text(job.benchmark()));
        row.put("mode", job.mode().toString());
        row.put("threads", String.valueOf(job.threads()));
        row.put("params", text(job.settings()));
        row.put("file", text(ranking.runNames()));
        row.put("runtime", text(job.param(Job.RUNTIME)));
        result.bytesPerOperation().ifPresent(bytes -> row.put("bytes_per_op", OwnColumns.decimal(bytes)));
        return row;
    }

    private static void put(String column, @Nullable Ratio ratio, Map<String, String> row) {
        if (ratio != null) {
            row.put(column, OwnColumns.decimal(ratio.value()));
        }
        if (ratio != null && ratio.hasInterval()) {
            row.put(column + "_low", OwnColumns.decimal(ratio.low()));
            row.put(column + "_high", OwnColumns.decimal(ratio.high()));
        }
    }

    /** A parameter's column has its name, unless one of ours has that already. */
    private static String column(String param) {
        return text(COLUMNS.contains(param.toLowerCase(Locale.ROOT)) ? "param_" + param : param);
    }

    /** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String text(String name) {
        return Names.printable(name).replaceFirst("^(?=\\s*[=+@-])", "'");
    }
}
