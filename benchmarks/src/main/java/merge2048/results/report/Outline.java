package merge2048.results.report;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Ranking;

/** Decides what a report holds and in what order, for every format: first the answer across files and jobs, then each ranking. */
final class Outline {
    /** The files side by side, and the sweeps. */
    final List<Section> opening = new ArrayList<>();

    final List<Section> rankings = new ArrayList<>();

    /** The winner of each ranking, if there are several. */
    final List<Section> winners = new ArrayList<>();

    final List<Section> runtimes = new ArrayList<>();
    final List<String> advice;

    /** Whether the first section is about all that there is, so that its first sentence is the report's verdict. */
    final boolean firstSaysAll;

    private final Analysis analysis;
    private final JobNames names;
    private final Palette palette;
    private final Set<Ranking> inSideBySide = new HashSet<>();
    private final Set<Ranking> inSweep = new HashSet<>();
    private final Set<String> jobsShown = new HashSet<>();

    /** {@code command} has the words of the command that made the run, if those are known. */
    Outline(Analysis analysis, List<String> command) {
        this.analysis = analysis;
        names = new JobNames(analysis);
        palette = new Palette(analysis);
        advice = List.copyOf(SummarySection.advice(analysis, command));
        List<SideBySide> jobs = SideBySide.allOf(analysis, names);
        List<Sweep> sweeps = Sweep.allOf(analysis);
        addFiles(jobs);
        sweeps.forEach(this::addSweep);
        analysis.rankings().forEach(this::addRanking);

        int all = analysis.rankings().size();
        boolean oneJob = jobs.size() == 1 && inSideBySide.size() == all;
        boolean oneSweep =
                sweeps.size() == 1 && inSweep.size() == all && analysis.runs().size() == 1;
        firstSaysAll = oneJob || oneSweep;
        if (all > 1 && !oneJob) {
            Section summary = SummarySection.of(analysis, names);
            winners.add(oneSweep ? summary.withNotes(List.of()) : summary);
        }
        for (Comparison comparison : analysis.comparisons()) {
            if (comparison.ofRuntimes()) {
                ChangeSection changes = new ChangeSection(comparison, names);
                runtimes.add(
                        changes.table(changes.title(), comparison.changes()).withNotes(changes.notes()));
            }
        }
    }

    private void addFiles(List<SideBySide> jobs) {
        boolean twoFiles = analysis.runs().size() == 2;
        for (SideBySide job : jobs) {
            opening.add(job.section(twoFiles, palette));
            inSideBySide.addAll(job.rankings());
        }
        for (Comparison comparison :
                analysis.comparisons().stream().filter(one -> !one.ofRuntimes()).toList()) {
            ChangeSection changes = new ChangeSection(comparison, names);
            List<Change> all = comparison.changes();
            if (twoFiles && jobs.size() == 1) {
                opening.set(0, opening.get(0).withMoreNotes(changes.notes()));
            } else if (!twoFiles || !changes.notes().isEmpty()) {
                String against = all.stream().anyMatch(Change::toBaseline)
                        ? ", against " + analysis.baseline() + " in each"
                        : "";
                opening.add(changes.table(changes.title() + against, twoFiles ? List.of() : all)
                        .withNotes(changes.notes()));
            }
            List<Change> notShown = all.stream()
                    .filter(change -> change.own() != null)
                    .map(Change::plain)
                    .toList();
            if (analysis.question().gated() && !notShown.isEmpty()) {
                opening.add(changes.table(changes.title() + " in plain time, which --fail-if-slower judges", notShown));
            }
        }
    }

    private void addSweep(Sweep sweep) {
        opening.add(new SweepSection(sweep, names).section().withCharts(new SweepCharts(sweep, palette).all()));
        inSweep.addAll(sweep.rankings());
    }

    /** What the opening has said of a ranking is not said again. */
    private void addRanking(Ranking ranking) {
        RankingCharts charts = new RankingCharts(ranking, palette);
        List<IntervalChart> pictures = new ArrayList<>(charts.whole(names.title(ranking)));
        List<String> verdict = new ArrayList<>();
        if (!inSideBySide.contains(ranking)) {
            verdict.add(RankingSection.pick(ranking, names));
        }
        boolean firstOfItsJob = jobsShown.add(ranking.job().key());
        if (firstOfItsJob && !inSweep.contains(ranking)) {
            verdict.addAll(FourIdeas.in(ranking).sentences());
            pictures.addAll(charts.fourIdeas());
        }
        rankings.add(RankingSection.of(ranking, names, verdict).withCharts(pictures));
    }

    /** For text. The advice follows the last ranking, or their winners. */
    List<Section> inOrder() {
        List<Section> sections = new ArrayList<>(opening);
        sections.addAll(rankings);
        sections.addAll(winners);
        int last = sections.size() - 1;
        sections.set(last, sections.get(last).withMoreNotes(advice));
        sections.addAll(runtimes);
        return sections;
    }
}
