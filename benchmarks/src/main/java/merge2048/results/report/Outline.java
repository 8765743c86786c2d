package merge2048.results.report;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Ranking;

/**
 * What a report holds, in every format. A page puts the answer first. Text puts it last, since that is what stays on the screen.
 *
 * @param answer the main sentence first
 * @param advice what to run next
 * @param summary the tables that the answer rests on
 * @param details the tables behind those, which a page folds
 * @param perFile what each of several files tells alone. Only a page has room for that.
 */
record Outline(
        List<String> answer, List<String> advice, List<Section> summary, List<Section> details, List<Section> perFile) {
    /** {@code command} has the words of the command that made the run, if those are known. */
    static Outline of(Analysis analysis, List<String> command) {
        JobNames names = new JobNames(analysis);
        Palette palette = new Palette(analysis);
        boolean oneFile = analysis.runs().size() == 1;
        // Of several files, only a ranking that joins them is reported as it is. The others are compared.
        Predicate<Ranking> standsAlone = ranking -> oneFile || ranking.runs().size() > 1;
        List<Ranking> ranked = analysis.rankings().stream().filter(standsAlone).toList();
        List<Ranking> others =
                analysis.rankings().stream().filter(not(standsAlone)).toList();
        // Within one file, it is the runtimes that are compared.
        List<SideBySide> compared = SideBySide.allOf(analysis, oneFile, names);
        List<Sweep> sweeps = Sweep.allOf(ranked);
        Set<Ranking> summarised = Stream.concat(
                        sweeps.stream().flatMap(sweep -> sweep.rankings().stream()),
                        compared.stream().flatMap(job -> job.rankings().stream()))
                .collect(toSet());
        List<Ranking> behind = ranked.stream().filter(summarised::contains).toList();
        List<Ranking> rest = ranked.stream().filter(not(summarised::contains)).toList();

        List<Section> summary = new ArrayList<>(RankingSection.allOf(rest, sweeps, names, palette));
        compared.forEach(job -> summary.add(job.section(palette)));
        sweeps.forEach(sweep -> summary.add(new SweepSection(sweep, names).section(palette)));
        List<Section> details = RankingSection.allOf(behind, sweeps, names, palette);

        List<String> answer = new ArrayList<>();
        if (summary.size() == 1) {
            answer.addAll(summary.get(0).verdict());
            summary.set(0, summary.get(0).withoutVerdict());
        } else {
            answer.addAll(ranked.isEmpty() ? List.of() : List.of(Winners.headline(ranked, names)));
            answer.addAll(new SharedJobs(compared, names).sentences());
        }
        List<Ranking> unshared =
                others.stream().filter(not(summarised::contains)).toList();
        if (!unshared.isEmpty()) {
            answer.add(UnsharedJobs.sentence(unshared, summary.isEmpty(), names));
        }

        List<Section> perFile = oneFile ? List.of() : perFile(analysis, others, names, palette);
        return new Outline(List.copyOf(answer), Advice.on(ranked, command), List.copyOf(summary), details, perFile);
    }

    private static List<Section> perFile(Analysis analysis, List<Ranking> rankings, JobNames names, Palette palette) {
        List<Section> sections = new ArrayList<>();
        List<Sweep> sweeps = Sweep.allOf(rankings);
        sweeps.forEach(sweep -> sections.add(new SweepSection(sweep, names).section(palette)));
        SideBySide.allOf(analysis, true, names).forEach(runtimes -> sections.add(runtimes.section(palette)));
        sections.addAll(RankingSection.allOf(rankings, sweeps, names, palette));
        return List.copyOf(sections);
    }
}
