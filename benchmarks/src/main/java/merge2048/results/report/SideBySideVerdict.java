package merge2048.results.report;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import merge2048.results.stats.Change;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The sentences under files that stand side by side: whether the pick holds, what all share, and who has changed by itself. */
record SideBySideVerdict(SideBySide files, JobNames names) {
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (files.rankings().stream().allMatch(ranking -> ranking.standings().size() > 1)) {
            sentences.add(pick() + " " + changedPlaces());
        }
        for (Ranking later : files.laterWithChanges()) {
            sentences.add(whatChanged(later));
        }
        return sentences.isEmpty() ? List.of("The files have no scores to set against each other.") : sentences;
    }

    /** As in "kernels" or "programs". */
    private String contestants() {
        return names.whoCompetes(files.rankings().get(0).job()) + (names.areAlternatives() ? "s" : " values");
    }

    private String pick() {
        List<Ranking> rankings = files.rankings();
        String everywhere = rankings.size() == 2 ? "both" : "all " + rankings.size();
        List<Standing> neverBeaten = rankings.get(0).winners().stream()
                .filter(row -> rankings.stream().allMatch(ranking -> mayWin(row.name(), ranking)))
                .toList();
        if (neverBeaten.isEmpty()) {
            Stream<String> each = rankings.stream()
                    .map(ranking -> names.contestants(ranking.winners()) + " in " + files.fileName(ranking));
            return "The fastest is not the same: " + each.collect(joining("; ")) + ".";
        }
        String who = names.contestants(neverBeaten);
        if (rankings.stream().allMatch(ranking -> ranking.winners().size() == 1)) {
            return (names.areAlternatives() ? "Pick " + who : who + " is the fastest") + " in " + everywhere + ".";
        }
        return who + (neverBeaten.size() == 1 ? " is" : " are") + " the fastest, or tied for that, in " + everywhere
                + ".";
    }

    private static boolean mayWin(String name, Ranking ranking) {
        return ranking.find(name).filter(ranking.winners()::contains).isPresent();
    }

    /** Two contestants have changed places if each is clearly the faster in some file. */
    private String changedPlaces() {
        List<String> all = files.contestants();
        List<String> swaps = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            String one = all.get(i);
            for (String other : all.subList(i + 1, all.size())) {
                Optional<String> ahead = fileInWhichFaster(one, other);
                Optional<String> behind = fileInWhichFaster(other, one);
                if (ahead.isPresent() && behind.isPresent()) {
                    swaps.add(names.contestant(one) + " beats " + names.contestant(other) + " in " + ahead.get()
                            + " but loses in " + behind.get());
                }
            }
        }
        return swaps.isEmpty()
                ? "No two " + contestants() + " have changed places."
                : "Some " + contestants() + " have changed places: " + String.join("; ", swaps) + ".";
    }

    private Optional<String> fileInWhichFaster(String one, String other) {
        for (Ranking ranking : files.rankings()) {
            Optional<Standing> faster = ranking.find(one);
            Optional<Standing> slower = ranking.find(other);
            if (faster.isPresent() && slower.isPresent() && ranking.isSlower(slower.get(), faster.get())) {
                return Optional.of(files.fileName(ranking));
            }
        }
        return Optional.empty();
    }

    /** What all contestants share, and then who has changed by itself. */
    private String whatChanged(Ranking later) {
        List<Change> changes = files.changesIn(later);
        String file = files.fileName(later);
        String who = whoChanged(changes);
        if (changes.get(0).toBaseline()) {
            return "In " + file + ", against "
                    + names.contestant(later.reference().name()) + ", " + who;
        }
        OptionalDouble shared = changes.get(0).shared();
        if (shared.isEmpty()) {
            return "In " + file + ", " + who + " These are plain times: with so few " + contestants()
                    + ", a change of the machine cannot be told from their own.";
        }
        String together = "The " + contestants() + " together take ";
        long percent = Math.round(100 * (shared.getAsDouble() - 1));
        if (percent == 0) {
            return together + "as long in " + file + ", and " + who;
        }
        String amount = Math.abs(percent) + (percent > 0 ? "% longer" : "% less time");
        boolean isFirstOfItsKind = later.equals(files.laterWithChanges().get(0));
        String cause = isFirstOfItsKind ? " That is the machine, or code that they all share." : "";
        return together + amount + " in " + file + "." + cause + " Beyond that, " + who;
    }

    private String whoChanged(List<Change> changes) {
        List<String> clear = changes.stream()
                .filter(ChangeCells::isClear)
                .map(change -> names.contestant(change.after().contestant()) + " is " + ChangeCells.verdict(change)
                        + " (" + Wording.percent(change.judged().value()) + ")")
                .toList();
        return clear.isEmpty() ? "none has clearly changed." : Wording.listed(clear) + ".";
    }
}
