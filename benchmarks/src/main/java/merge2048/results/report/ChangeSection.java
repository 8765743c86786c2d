package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;

/** What changed between two runs, or between two runtimes, over all their jobs. */
record ChangeSection(Comparison comparison, JobNames names) {
    private static final List<Fact> COMPARED =
            List.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS, Fact.LIBRARY_HASH);

    /** A row for each of these changes, without sentences. */
    Section table(String title, List<Change> changes) {
        String who = changes.isEmpty()
                ? ""
                : names.whoCompetes(changes.get(0).after().job());
        List<String> header = new ArrayList<>(List.of("job", who));
        header.addAll(ChangeCells.HEADER);
        List<List<String>> rows = new ArrayList<>();
        for (Change change : changes) {
            List<String> row =
                    new ArrayList<>(List.of(job(change.after()), change.after().contestant()));
            row.addAll(ChangeCells.of(change));
            rows.add(row);
        }
        return Section.of(title, header, rows, List.of());
    }

    String title() {
        return "Change from " + comparison.from().name() + " to "
                + comparison.to().name();
    }

    /** The rows that only one side has, and how the two set-ups differ. */
    List<String> notes() {
        String to = comparison.to().name();
        List<String> notes =
                new ArrayList<>(byJob("Only in " + comparison.from().name(), comparison.missing()));
        notes.addAll(byJob("Failed in " + to, comparison.to().failed()));
        notes.addAll(byJob("Only in " + to, comparison.added()));
        notes.addAll(differences());
        return notes;
    }

    private String job(Result result) {
        return names.brief(comparison.ofRuntimes() ? result.job().without(Job.RUNTIME) : result.job());
    }

    private List<String> byJob(String lead, List<Result> results) {
        Map<String, List<String>> contestants = new LinkedHashMap<>();
        results.forEach(row ->
                contestants.computeIfAbsent(job(row), key -> new ArrayList<>()).add(row.contestant()));
        List<String> notes = new ArrayList<>();
        contestants.forEach(
                (at, all) -> notes.add(lead + ": " + String.join(", ", all) + (at.isEmpty() ? "" : " at " + at)));
        return notes;
    }

    private Set<String> differences() {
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
