package merge2048.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/**
 * One job in several files: each file's times and ranks, and what has changed against the first.
 *
 * @param rankings one for each file that has the job
 * @param changes by the later row. Two files may hold equal rows, so that goes by identity.
 */
record SideBySide(List<Ranking> rankings, IdentityHashMap<Result, Change> changes, JobNames names) {
    static List<SideBySide> allOf(Analysis analysis, JobNames names) {
        IdentityHashMap<Result, Change> changes = new IdentityHashMap<>();
        analysis.comparisons().stream()
                .filter(comparison -> !comparison.ofRuntimes())
                .forEach(comparison -> comparison.changes().forEach(change -> changes.put(change.after(), change)));
        return analysis.rankings().stream()
                .collect(groupingBy(ranking -> ranking.job().key(), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(ofJob -> ofJob.size() > 1)
                .map(ofJob -> new SideBySide(ofJob, changes, names))
                .toList();
    }

    /** For two files, the table holds the changes too. Of more, each later one gets a {@link ChangeSection}. */
    Section section(boolean withChanges, Palette palette) {
        List<String> files = new ArrayList<>(List.of(""));
        List<String> header =
                new ArrayList<>(List.of(names.whoCompetes(rankings.get(0).job())));
        for (Ranking ranking : rankings) {
            files.addAll(List.of(fileName(ranking), ""));
            header.addAll(List.of(ranking.unit().name(), "rank"));
        }
        if (withChanges) {
            files.addAll(ChangeCells.NONE);
            header.addAll(ChangeCells.HEADER);
        }
        List<List<String>> rows = contestants().stream()
                .map(contestant -> row(contestant, withChanges))
                .toList();
        List<String> notes = new SideBySideVerdict(this, names).sentences();
        List<Chart> charts = laterWithChanges().stream()
                .<Chart>map(later -> chart(later, palette))
                .toList();
        return new Section(names.full(rankings.get(0).job()), List.of(files, header), rows, "", notes, charts);
    }

    /** Without its folder, unless it takes that to tell the files apart. */
    String fileName(Ranking ranking) {
        UnaryOperator<String> bare =
                path -> path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        long distinct =
                rankings.stream().map(Ranking::runNames).map(bare).distinct().count();
        return distinct == rankings.size() ? bare.apply(ranking.runNames()) : ranking.runNames();
    }

    List<String> contestants() {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return rankings.stream()
                .flatMap(ranking -> ranking.results().stream())
                .map(Result::contestant)
                .filter(seen::add)
                .toList();
    }

    private List<String> row(String contestant, boolean withChanges) {
        List<String> row = new ArrayList<>(List.of(contestant));
        for (Ranking ranking : rankings) {
            Optional<Standing> found = ranking.find(contestant);
            row.add(found.map(ranking::score).map(Wording::number).orElse(""));
            row.add(found.map(Wording::rank).orElse(ranking.hasFailed(contestant) ? "failed" : ""));
        }
        if (withChanges) {
            Optional<Change> change =
                    rankings.get(1).find(contestant).map(Standing::result).map(changes::get);
            row.addAll(change.map(ChangeCells::of).orElse(ChangeCells.NONE));
        }
        return row;
    }

    /** The rankings that share a contestant with the first file. */
    List<Ranking> laterWithChanges() {
        return rankings.stream().filter(later -> !changesIn(later).isEmpty()).toList();
    }

    /** The changes from the first file to a later one, in the order of the table. */
    List<Change> changesIn(Ranking later) {
        return contestants().stream()
                .flatMap(name -> later.find(name).map(Standing::result).map(changes::get).stream())
                .toList();
    }

    private IntervalChart chart(Ranking later, Palette palette) {
        List<Change> all = changesIn(later);
        List<IntervalChart.Entry> entries = all.stream()
                .map(change -> new IntervalChart.Entry(
                        change.after().contestant(),
                        ChangeCells.isClear(change),
                        change.judged(),
                        List.of(),
                        ChangeCells.verdict(change)))
                .toList();
        String what = "change of time";
        if (all.get(0).toBaseline()) {
            what = "change of time \u00f7 that of "
                    + Palette.label(later.reference().name());
        } else if (all.get(0).own() != null) {
            what = "own change of time, without what all share";
        }
        String title = "From " + fileName(rankings.get(0)) + " to " + fileName(later);
        return new IntervalChart(
                title,
                what + " \u00b7 line: mean \u00b7 band: 95% interval",
                IntervalChart.Scale.PERCENT,
                entries,
                palette);
    }
}
