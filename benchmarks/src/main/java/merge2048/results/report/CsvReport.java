package merge2048.results.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.format.CsvText;
import merge2048.results.format.Decimals;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Ratio;
import merge2048.results.stats.Standing;
import org.jspecify.annotations.Nullable;

/** A row per contestant, job and file, for a spreadsheet or a data frame. A new column is added before the parameters'. */
final class CsvReport {
    /** The columns before those of the parameters. Each is headed by its name in lower case. */
    private enum Field {
        KERNEL,
        SCORE,
        UNIT,
        RATIO,
        RATIO_LOW,
        RATIO_HIGH,
        FORKS,
        VERDICT,
        CHANGE,
        CHANGE_LOW,
        CHANGE_HIGH,
        BENCHMARK,
        MODE,
        THREADS,
        PARAMS,
        FILE,
        RANK_LOW,
        RANK_HIGH,
        RUNTIME,
        BYTES_PER_OP,
        OWN_CHANGE,
        OWN_CHANGE_LOW,
        OWN_CHANGE_HIGH,
        CHANGE_VERDICT;

        String heading() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** By identity, since two files may hold equal rows. */
    private final IdentityHashMap<Result, Change> changes = new IdentityHashMap<>();

    private final SortedSet<String> paramHeadings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private final List<Map<String, String>> rows = new ArrayList<>();

    private CsvReport(Analysis analysis) {
        // Those of files come after those of runtimes, and so win.
        for (Comparison comparison : analysis.comparisons()) {
            comparison.changes().forEach(change -> changes.put(change.after(), change));
        }
        for (Ranking ranking : analysis.rankings()) {
            ranking.standings().forEach(standing -> add(ranking, standing.result(), place(ranking, standing)));
            for (Result result : ranking.failed()) {
                String forks = forks(result.forks().size());
                add(ranking, result, Map.of(Field.VERDICT, "failed", Field.FORKS, forks));
            }
        }
    }

    static String render(Analysis analysis) {
        CsvReport report = new CsvReport(analysis);
        Stream<String> fixed = Stream.of(Field.values()).map(Field::heading);
        return CsvText.of(Stream.concat(fixed, report.paramHeadings.stream()).toList(), report.rows, ',');
    }

    private Map<Field, String> place(Ranking ranking, Standing standing) {
        Map<Field, String> cells = new EnumMap<>(Field.class);
        cells.put(Field.SCORE, Decimals.text(ranking.score(standing)));
        cells.put(Field.FORKS, forks(standing.times().forks()));
        cells.put(Field.VERDICT, standing.verdict().toString());
        cells.put(Field.RANK_LOW, String.valueOf(standing.bestRank()));
        cells.put(Field.RANK_HIGH, String.valueOf(standing.worstRank()));
        cells.putAll(
                interval(ranking.ratio(standing, ranking.reference()), Field.RATIO, Field.RATIO_LOW, Field.RATIO_HIGH));
        Change change = changes.get(standing.result());
        if (change != null) {
            cells.put(Field.CHANGE_VERDICT, change.verdict().toString());
            cells.putAll(interval(change.ratio(), Field.CHANGE, Field.CHANGE_LOW, Field.CHANGE_HIGH));
            cells.putAll(interval(change.own(), Field.OWN_CHANGE, Field.OWN_CHANGE_LOW, Field.OWN_CHANGE_HIGH));
        }
        return cells;
    }

    private static Map<Field, String> interval(@Nullable Ratio ratio, Field value, Field low, Field high) {
        if (ratio == null) {
            return Map.of();
        }
        if (!ratio.hasInterval()) {
            return Map.of(value, Decimals.text(ratio.value()));
        }
        return Map.of(
                value,
                Decimals.text(ratio.value()),
                low,
                Decimals.text(ratio.low()),
                high,
                Decimals.text(ratio.high()));
    }

    private static String forks(int count) {
        return count == 0 ? "" : String.valueOf(count);
    }

    private void add(Ranking ranking, Result result, Map<Field, String> place) {
        Job job = ranking.job();
        Map<Field, String> cells = new EnumMap<>(place);
        cells.put(Field.KERNEL, result.contestant());
        cells.put(Field.UNIT, ranking.unit().name());
        cells.put(Field.BENCHMARK, job.benchmark());
        cells.put(Field.MODE, job.mode().shortLabel());
        cells.put(Field.THREADS, String.valueOf(job.threads()));
        cells.put(Field.PARAMS, job.settings());
        cells.put(Field.FILE, ranking.runNames());
        cells.put(Field.RUNTIME, job.param(Job.RUNTIME));
        result.bytesPerOperation().ifPresent(bytes -> cells.put(Field.BYTES_PER_OP, Decimals.text(bytes)));

        Map<String, String> row = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        cells.forEach((field, cell) -> row.put(field.heading(), cell));
        result.job().without(Job.RUNTIME).params().forEach((param, value) -> {
            boolean taken =
                    Stream.of(Field.values()).anyMatch(field -> field.name().equalsIgnoreCase(param));
            String heading = taken ? "param_" + param : param;
            paramHeadings.add(heading);
            row.put(heading, value);
        });
        rows.add(row);
    }
}
