package merge2048.results.stats;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;

/**
 * All that some runs tell.
 *
 * @param rankings one for each job and run; but runs that share a job and none of its contestants are ranked as one
 * @param comparisons each job's later runtimes against its first, and then its later runs against the first that has it
 */
public record Analysis(List<Run> runs, List<Ranking> rankings, List<Comparison> comparisons, Question question) {
    /**
     * What the user wants to know.
     *
     * @param baseline the contestant that ratios are to, or null for each ranking's leader
     * @param by the parameter whose values compete, or null if kernels do
     * @param gated whether {@code --fail-if-slower} judges the changes
     */
    public record Question(
            @Nullable String baseline, @Nullable String by, boolean gated) {}

    public static Analysis of(List<Run> runs, @Nullable String baseline) {
        return answering(new Question(baseline, null, false), runs);
    }

    public static Analysis answering(Question question, List<Run> runs) {
        List<Comparison> comparisons = new ArrayList<>();
        List<Ranking> all = new ArrayList<>();
        for (int file = 0; file < runs.size(); file++) {
            List<Ranking> ofRun = Ranking.allOf(runs.get(file), file, question.baseline);
            all.addAll(ofRun);
            comparisons.addAll(ofRuntimes(runs.get(file), ofRun));
        }
        List<Ranking> rankings = new ArrayList<>();
        for (List<Ranking> ofJob : grouped(all, Job::key)) {
            if (shareNoContestant(ofJob)) {
                rankings.add(Ranking.joined(ofJob));
            } else {
                rankings.addAll(ofJob);
                for (Ranking later : ofJob.subList(1, ofJob.size())) {
                    comparisons.add(Comparison.ofFiles(ofJob.get(0), later, question.baseline));
                }
            }
        }
        return new Analysis(runs, rankings, comparisons, question);
    }

    private static List<Comparison> ofRuntimes(Run run, List<Ranking> rankings) {
        List<String> runtimes = List.copyOf(run.byRuntime().keySet());
        if (runtimes.size() < 2) {
            return List.of();
        }
        List<Comparison> comparisons = new ArrayList<>();
        for (List<Ranking> ofJob :
                grouped(rankings, job -> job.without(Job.RUNTIME).key())) {
            ofJob.sort(comparing(ranking -> runtimes.indexOf(ranking.job().param(Job.RUNTIME))));
            for (Ranking later : ofJob.subList(1, ofJob.size())) {
                comparisons.add(Comparison.ofRuntimes(ofJob.get(0), later, ofJob.size() - 1));
            }
        }
        return comparisons;
    }

    private static Collection<List<Ranking>> grouped(List<Ranking> rankings, Function<Job, String> by) {
        Map<String, List<Ranking>> groups = new LinkedHashMap<>();
        rankings.forEach(one -> groups.computeIfAbsent(by.apply(one.job()), key -> new ArrayList<>())
                .add(one));
        return groups.values();
    }

    private static boolean shareNoContestant(List<Ranking> ofJob) {
        List<String> rows = ofJob.stream()
                .flatMap(ranking -> ranking.results().stream())
                .map(Result::key)
                .toList();
        return ofJob.size() > 1 && Set.copyOf(rows).size() == rows.size();
    }

    public @Nullable String baseline() {
        return question.baseline;
    }

    /** Reasons to trust the verdict less. */
    public List<String> warnings() {
        return Warnings.about(this);
    }
}
