package merge2048.results.report;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;

/** What the side-by-side tables of several jobs come to. It names the sides in full, since it stands apart from any table. */
record SharedJobs(List<SideBySide> jobs, JobNames names) {
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (!jobs.isEmpty() && !jobs.get(0).ofRuntimes()) {
            sentences.add(picks());
        }
        Map<String, List<Comparison>> bySides = new LinkedHashMap<>();
        for (SideBySide job : jobs) {
            for (Comparison later : job.comparisons()) {
                String sides = "From " + job.name(job.first()) + " to " + job.name(later.after());
                if (!later.changes().isEmpty()) {
                    bySides.computeIfAbsent(sides, key -> new ArrayList<>()).add(later);
                }
            }
        }
        bySides.forEach((sides, ofJobs) -> sentences.add(sides + ", " + changes(ofJobs)));
        return sentences;
    }

    private String picks() {
        List<SideBySideVerdict> verdicts =
                jobs.stream().map(job -> new SideBySideVerdict(job, names)).toList();
        List<String> winners = counted(
                verdicts.stream().flatMap(job -> job.steadyWinner().stream()).map(row -> names.contestant(row.name())),
                jobs.size());
        boolean sharesAll = verdicts.stream().allMatch(SideBySideVerdict::sharesAll);
        int differing = (int)
                verdicts.stream().filter(SideBySideVerdict::fastestDiffers).count();
        String agreement = differing == 0
                ? "The files never disagree on the fastest."
                : "The files disagree on the fastest " + Wording.share(differing, jobs.size()) + ".";
        String scope = sharesAll ? " Each picks " : " Of those that all have, each picks ";
        return agreement + (winners.isEmpty() ? "" : scope + Wording.listed(winners) + ".");
    }

    private String changes(List<Comparison> ofJobs) {
        List<Change> all =
                ofJobs.stream().flatMap(job -> job.changes().stream()).toList();
        List<String> changed = counted(
                all.stream()
                        .filter(change -> change.verdict() != Change.Verdict.NO_CLEAR_CHANGE)
                        .map(change -> names.contestant(change.after().contestant()) + " is " + change.verdict()),
                ofJobs.size());
        String who = changed.isEmpty() ? "none has clearly changed." : Wording.listed(changed) + ".";
        DoubleSummaryStatistics shared =
                all.stream().flatMapToDouble(change -> change.shared().stream()).summaryStatistics();
        if (shared.getCount() == 0) {
            boolean toBaseline = ofJobs.stream().allMatch(job -> job.basis() == Comparison.Basis.BASELINE);
            return (toBaseline ? "against the baseline, " : "") + who;
        }
        String least = Percent.WHOLE.of(shared.getMin());
        String most = Percent.WHOLE.of(shared.getMax());
        return "the time of all together changes by " + least + (least.equals(most) ? "" : " to " + most)
                + ". Beyond that, " + who;
    }

    /** Each finding once, with the number of jobs that have it. */
    private static List<String> counted(Stream<String> findings, int jobs) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        findings.forEach(finding -> counts.merge(finding, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(count -> count.getKey() + (jobs == 1 ? "" : " " + Wording.share(count.getValue(), jobs)))
                .toList();
    }
}
