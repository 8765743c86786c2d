package merge2048.results.report;

import static merge2048.results.OwnColumns.decimal;

import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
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

    /** A contestant's row. {@code cells} are by their columns, in any letter case. */
    public record Row(Result result, double score, Map<String, String> cells) {}

    private CsvReport() {}

    /** Each job's rows, fastest first. A saved run has the same ones. */
    public static List<Row> rows(Analysis analysis) {
        List<Row> rows = new ArrayList<>();
        for (Ranking ranking : analysis.rankings()) {
            for (Standing standing : ranking.standings()) {
                Map<String, String> cells =
                        cells(ranking, standing.result(), standing.sample().forks());
                cells.put("score", decimal(ranking.score(standing)));
                cells.put("verdict", standing.verdict().toString());
                cells.put("rank_low", String.valueOf(standing.bestRank()));
                cells.put("rank_high", String.valueOf(standing.worstRank()));
                put("ratio", ranking.ratio(standing, ranking.reference()), cells);
                rows.add(new Row(standing.result(), standing.result().unit().fromNanos(standing.nanos()), cells));
            }
            for (Result result : ranking.failed()) {
                Map<String, String> cells =
                        cells(ranking, result, result.forks().size());
                cells.put("verdict", "failed");
                rows.add(new Row(result, result.score().value(), cells));
            }
        }
        return rows;
    }

    static String render(Analysis analysis) {
        // By identity, since two files may hold equal rows. A change against the first file comes last, and so wins.
        IdentityHashMap<Result, Ratio> changes = new IdentityHashMap<>();
        analysis.comparisons().stream()
                .flatMap(comparison -> comparison.changes().stream())
                .forEach(change -> changes.put(change.after(), change.ratio()));
        SortedSet<String> params = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        List<Row> rows = rows(analysis);
        for (Row row : rows) {
            put("change", changes.get(row.result), row.cells);
            row.result.job().without(Job.RUNTIME).params().forEach((param, value) -> {
                String column = COLUMNS.contains(param.toLowerCase(Locale.ROOT)) ? "param_" + param : param;
                params.add(column);
                row.cells.put(column, value);
            });
        }
        List<String> header = Stream.concat(COLUMNS.stream(), params.stream()).toList();
        return table(header, rows.stream().map(Row::cells).toList(), ',');
    }

    private static Map<String, String> cells(Ranking ranking, Result result, int forks) {
        Job job = ranking.job();
        Map<String, String> cells = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        cells.put("kernel", result.contestant());
        cells.put("unit", ranking.unit().name());
        cells.put("forks", forks == 0 ? "" : String.valueOf(forks));
        cells.put("benchmark", job.benchmark());
        cells.put("mode", job.mode().shortLabel());
        cells.put("threads", String.valueOf(job.threads()));
        cells.put("params", job.settings());
        cells.put("file", ranking.runNames());
        cells.put("runtime", job.param(Job.RUNTIME));
        result.bytesPerOperation().ifPresent(bytes -> cells.put("bytes_per_op", decimal(bytes)));
        return cells;
    }

    private static void put(String column, @Nullable Ratio ratio, Map<String, String> cells) {
        if (ratio != null) {
            cells.put(column, decimal(ratio.value()));
            cells.put(column + "_low", ratio.hasInterval() ? decimal(ratio.low()) : "");
            cells.put(column + "_high", ratio.hasInterval() ? decimal(ratio.high()) : "");
        }
    }

    /** Any table as RFC 4180 text. Each row has its cells by their headings. */
    public static String table(Collection<String> header, List<Map<String, String>> rows, char separator) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(separator).build(text)) {
            csv.writeRecord(header.stream().map(CsvReport::text).toList());
            for (Map<String, String> row : rows) {
                csv.writeRecord(header.stream()
                        .map(column -> text(row.getOrDefault(column, "")))
                        .toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A leading apostrophe keeps a spreadsheet from running a name as a formula. A negative number needs none. */
    private static String text(String cell) {
        return Names.printable(cell).replaceFirst("^(?=\\s*[=+@-])(?!-[\\d.]+$)", "'");
    }
}
