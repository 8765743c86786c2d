package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Comparison.Change;
import merge2048.results.stats.Ratio;
import org.jspecify.annotations.Nullable;

/** What changed between two runs, or between two runtimes. */
final class ChangeSection {
    private static final List<Fact> COMPARED =
            List.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS, Fact.LIBRARY_HASH);

    private static final List<String> HEADER = List.of("job", "kernel", "time", "95% interval", "B/op", "verdict");

    private ChangeSection() {}

    static List<Section> all(Analysis analysis, JobNames names, boolean ofRuntimes) {
        return analysis.comparisons().stream()
                .filter(comparison -> comparison.ofRuntimes() == ofRuntimes)
                .map(comparison -> of(comparison, analysis.baseline(), names))
                .toList();
    }

    private static Section of(Comparison comparison, @Nullable String baseline, JobNames names) {
        Function<Result, String> job =
                result -> names.brief(comparison.ofRuntimes() ? result.job().without(Job.RUNTIME) : result.job());
        String from = comparison.from().name();
        String to = comparison.to().name();
        List<String> notes = new ArrayList<>(byJob("Only in " + from, comparison.missing(), job));
        notes.addAll(byJob("Failed in " + to, comparison.to().failed(), job));
        notes.addAll(byJob("Only in " + to, comparison.added(), job));
        notes.addAll(differences(comparison));
        List<Change> changes = comparison.changes();
        List<List<String>> rows = new ArrayList<>();
        changes.forEach(change -> rows.add(row(job.apply(change.after()), change)));
        String against = changes.stream().anyMatch(Change::toBaseline) ? ", against " + baseline + " in each" : "";
        return new Section("Change from " + from + " to " + to + against, HEADER, rows, notes);
    }

    private static List<String> row(String job, Change change) {
        Ratio ratio = change.ratio();
        String time = Wording.percent(ratio.value());
        String before = Wording.bytes(change.before());
        String after = Wording.bytes(change.after());
        String bytes = before.isEmpty() || after.isEmpty() ? "" : before + " to " + after;

        return List.of(job, change.after().contestant(), time, Wording.percentInterval(ratio), bytes, verdict(change));
    }

    private static String verdict(Change change) {
        if (change.cold()) {
            return "cold";
        }
        if (change.ratio().isSlower()) {
            return "slower";
        }
        return change.ratio().isFaster() ? "faster" : "no clear change";
    }

    private static List<String> byJob(String lead, List<Result> results, Function<Result, String> job) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        results.forEach(row ->
                names.computeIfAbsent(job.apply(row), key -> new ArrayList<>()).add(row.contestant()));
        List<String> notes = new ArrayList<>();
        names.forEach((at, all) -> notes.add(lead + ": " + String.join(", ", all) + (at.isEmpty() ? "" : " at " + at)));
        return notes;
    }

    private static Set<String> differences(Comparison comparison) {
        Set<String> notes = new LinkedHashSet<>();
        for (Fact fact : COMPARED) {
            String before = Wording.values(fact, comparison.from().results());
            String after = Wording.values(fact, comparison.to().results());
            if (differ(before, after)) {
                notes.add("Different " + fact.label() + ": '" + before + "', then '" + after + "'");
            }
        }
        for (Change change : comparison.changes()) {
            String before = change.before().fact(Fact.KERNEL_HASH);
            String after = change.after().fact(Fact.KERNEL_HASH);
            if (differ(before, after)) {
                notes.add("Different code for " + change.after().contestant() + ": " + before + ", then " + after);
            }
        }
        return notes;
    }

    /** What one side does not tell is no difference. */
    private static boolean differ(String before, String after) {
        return !before.isEmpty() && !after.isEmpty() && !before.equalsIgnoreCase(after);
    }
}
