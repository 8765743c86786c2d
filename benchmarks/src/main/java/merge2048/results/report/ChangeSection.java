package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import org.jspecify.annotations.Nullable;

/** What changed between two runs, or between two runtimes. */
final class ChangeSection {
    private static final List<Fact> COMPARED =
            List.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS, Fact.LIBRARY_HASH);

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
        boolean toBaseline = comparison.changes().stream().anyMatch(Change::toBaseline);
        List<Column<Change>> columns = List.of(
                Column.text("job", change -> job.apply(change.after())),
                Column.text("kernel", change -> change.after().contestant()),
                Column.number(
                        "time", change -> NumberText.percent(change.ratio().value())),
                Column.number("95% interval", change -> NumberText.percentInterval(change.ratio())),
                Column.number("B/op", ChangeSection::bytes),
                Column.text("verdict", ChangeSection::verdict));

        List<String> notes = new ArrayList<>();

        notes.addAll(byJob("Only in " + comparison.from().name(), comparison.missing(), job));
        notes.addAll(byJob("Failed in " + comparison.to().name(), comparison.failed(), job));
        notes.addAll(byJob("Only in " + comparison.to().name(), comparison.added(), job));
        notes.addAll(differences(comparison));
        String title = "Change from " + comparison.from().name() + " to "
                + comparison.to().name();
        return new Section(
                title + (toBaseline ? ", against " + baseline + " in each" : ""),
                Table.of(comparison.changes(), columns),
                notes);
    }

    private static String verdict(Change change) {
        if (change.cold()) {
            return "cold";
        }
        return change.ratio().isSlower() ? "slower" : change.ratio().isFaster() ? "faster" : "no clear change";
    }

    private static String bytes(Change change) {
        String before = NumberText.bytes(change.before());
        String after = NumberText.bytes(change.after());
        return before.isEmpty() || after.isEmpty() ? "" : before + " to " + after;
    }

    private static List<String> byJob(String lead, List<Result> results, Function<Result, String> job) {
        return results.stream()
                .collect(Collectors.groupingBy(
                        job, LinkedHashMap::new, Collectors.mapping(Result::contestant, Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(names ->
                        lead + ": " + names.getValue() + (names.getKey().isEmpty() ? "" : " at " + names.getKey()))
                .toList();
    }

    private static List<String> differences(Comparison comparison) {
        List<String> notes = new ArrayList<>();
        for (Fact fact : COMPARED) {
            List<String> before = fact.valuesIn(comparison.from().results());
            List<String> after = fact.valuesIn(comparison.to().results());
            if (!before.isEmpty() && !after.isEmpty() && !before.toString().equalsIgnoreCase(after.toString())) {
                notes.add("Different " + fact.label() + ": '" + String.join(" | ", before) + "', then '"
                        + String.join(" | ", after) + "'");
            }
        }
        for (Change change : comparison.changes()) {
            String before = change.before().fact(Fact.KERNEL_HASH);
            String after = change.after().fact(Fact.KERNEL_HASH);
            if (!before.isEmpty() && !after.isEmpty() && !before.equalsIgnoreCase(after)) {
                notes.add("Different code for " + change.after().contestant() + ": " + before + ", then " + after);
            }
        }
        return notes.stream().distinct().toList();
    }
}
