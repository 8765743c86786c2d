package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import org.jspecify.annotations.Nullable;

/** What changed between two files, or between two runtimes. */
final class ChangeSection {
    private static final List<RunFact> COMPARED =
            List.of(RunFact.JDK, RunFact.FLAGS, RunFact.CPU, RunFact.VECTOR_BITS, RunFact.OS);

    private ChangeSection() {}

    static List<Section> all(Analysis analysis, JobNames names) {
        return analysis.comparisons().stream()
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
        commonShift(comparison).ifPresent(notes::add);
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

    static Optional<String> commonShift(Comparison comparison) {
        return comparison.commonShift().stream()
                .mapToObj(shift -> "All kernels moved together, by about "
                        + NumberText.percent(shift).replaceFirst("\\.\\d", "")
                        + ". That points to the machine or the JVM; --baseline NAME cancels it.")
                .findFirst();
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
        for (RunFact fact : COMPARED) {
            List<String> before = Result.values(comparison.from().results(), fact).stream()
                    .sorted()
                    .toList();
            List<String> after = Result.values(comparison.to().results(), fact).stream()
                    .sorted()
                    .toList();
            if (!before.isEmpty() && !after.isEmpty() && !before.toString().equalsIgnoreCase(after.toString())) {
                notes.add("Different " + fact.label() + ": '" + String.join(" | ", before) + "', then '"
                        + String.join(" | ", after) + "'");
            }
        }
        comparison.changes().stream()
                .filter(change -> Stream.of(change.before(), change.after())
                        .noneMatch(result -> result.fact(RunFact.KERNEL_HASH).isEmpty()))
                .filter(change -> !change.after()
                        .says(RunFact.KERNEL_HASH, change.before().fact(RunFact.KERNEL_HASH)))
                .map(change -> "Different code for " + change.after().contestant() + ": "
                        + change.before().fact(RunFact.KERNEL_HASH) + ", then "
                        + change.after().fact(RunFact.KERNEL_HASH))
                .distinct()
                .forEach(notes::add);
        return notes;
    }
}
