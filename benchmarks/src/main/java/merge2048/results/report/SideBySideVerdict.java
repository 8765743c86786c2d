package merge2048.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Comparison.Basis;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The sentences under a job's sides: whether the pick holds, what all contestants share, and who has changed by itself. */
record SideBySideVerdict(SideBySide job, JobNames names) {
    private static final int MOST_SWAPS_NAMED = 3;
    private static final int MOST_CHANGES_NAMED = 5;

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (shared(job.first()).size() > 1) {
            sentences.add(pick() + " " + changedPlaces());
        } else if (job.rankings().stream()
                .anyMatch(side -> !side.pick().leaders().isEmpty())) {
            List<Standing> shared = shared(job.first());
            sentences.add((shared.isEmpty() ? "None" : "Only " + names.contestants(shared)) + " has a score in "
                    + everywhere() + ". Each side's own fastest: " + eachSide(side -> leaders(side.pick())) + ".");
        }
        job.comparisons().forEach(later -> sentences.addAll(whatChanged(later)));
        return sentences;
    }

    /** As in "kernels" or "programs". */
    private String contestants() {
        return names.whoCompetes(job.job()) + (names.areAlternatives() ? "s" : " values");
    }

    private String everywhere() {
        return job.rankings().size() == 2 ? "both" : "all " + job.rankings().size();
    }

    /** Those of a side's contestants that have a score on every side. */
    private List<Standing> shared(Ranking side) {
        return side.standings().stream()
                .filter(row -> job.rankings().stream()
                        .allMatch(other -> other.find(row.name()).isPresent()))
                .toList();
    }

    private Pick pickOfShared(Ranking side) {
        return side.pickAmong(shared(side));
    }

    boolean sharesAll() {
        return shared(job.first()).size() == job.contestants().size();
    }

    /** Those that lead on every side, alone or in a tie. */
    private List<Standing> steadyLeaders() {
        List<Standing> leaders = new ArrayList<>(pickOfShared(job.first()).leaders());
        for (Ranking side : job.rankings()) {
            List<Standing> here = pickOfShared(side).leaders();
            leaders.removeIf(row -> side.find(row.name()).filter(here::contains).isEmpty());
        }
        return leaders;
    }

    /** The one that clearly wins on every side. */
    Optional<Standing> steadyWinner() {
        boolean clear = job.rankings().stream().allMatch(side -> pickOfShared(side) instanceof Pick.Clear);
        return clear ? steadyLeaders().stream().findFirst() : Optional.empty();
    }

    boolean fastestDiffers() {
        return steadyLeaders().isEmpty()
                && job.rankings().stream()
                        .noneMatch(side -> pickOfShared(side).leaders().isEmpty());
    }

    private String pick() {
        String cold = eachSide(side -> pickOfShared(side) instanceof Pick.NotWarm those
                ? names.contestants(those.cold()) + " had not warmed up"
                : "");
        if (!cold.isEmpty()) {
            return "No pick: " + cold + ".";
        }
        String scope = sharesAll()
                ? ""
                : "Of the " + shared(job.first()).size() + " " + contestants() + " with a score in " + everywhere()
                        + ", ";
        if (fastestDiffers()) {
            return (sharesAll() ? "The" : scope + "the") + " fastest is not the same: "
                    + eachSide(side -> leaders(pickOfShared(side))) + ".";
        }
        List<Standing> leaders = steadyLeaders();
        String who = names.contestants(leaders);
        String where = sharesAll() ? everywhere() : "each";
        if (steadyWinner().isEmpty()) {
            return scope + who + (leaders.size() == 1 ? " is" : " are") + " the fastest, or tied for that, in " + where
                    + ".";
        }
        return (sharesAll() && names.areAlternatives() ? "Pick " + who : scope + who + " is the fastest") + " in "
                + where + ".";
    }

    private String leaders(Pick pick) {
        return pick.leaders().isEmpty()
                ? ""
                : names.contestants(pick.leaders()) + (pick instanceof Pick.Tie ? " (tied)" : "");
    }

    /** As in {@code flag in A and B; stack in C}. A side with an empty text is left out. */
    private String eachSide(Function<Ranking, String> text) {
        List<String> parts = new ArrayList<>();
        job.rankings().stream()
                .collect(groupingBy(text, LinkedHashMap::new, toList()))
                .forEach((what, sides) -> {
                    if (!what.isEmpty()) {
                        parts.add(what + " in "
                                + Wording.listed(sides.stream().map(job::label).toList()));
                    }
                });
        return String.join("; ", parts);
    }

    /** Two contestants have changed places if each is clearly the faster on some side. */
    private String changedPlaces() {
        List<String> all = job.contestants();
        List<String> swaps = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            String one = all.get(i);
            for (String other : all.subList(i + 1, all.size())) {
                Optional<String> ahead = sideOnWhichFaster(one, other);
                Optional<String> behind = sideOnWhichFaster(other, one);
                if (ahead.isPresent() && behind.isPresent()) {
                    swaps.add(names.contestant(one) + " beats " + names.contestant(other) + " in " + ahead.get()
                            + " but loses in " + behind.get());
                }
            }
        }
        if (swaps.isEmpty() || swaps.size() > MOST_SWAPS_NAMED) {
            return (swaps.isEmpty() ? "No two " : swaps.size() + " pairs of ") + contestants()
                    + " have changed places.";
        }
        return "Some " + contestants() + " have changed places: " + String.join("; ", swaps) + ".";
    }

    private Optional<String> sideOnWhichFaster(String one, String other) {
        for (Ranking side : job.rankings()) {
            Optional<Standing> faster = side.find(one);
            Optional<Standing> slower = side.find(other);
            if (faster.isPresent() && slower.isPresent() && side.isSlower(slower.get(), faster.get())) {
                return Optional.of(job.label(side));
            }
        }
        return Optional.empty();
    }

    /** What all contestants share, and then who has changed by itself. */
    private List<String> whatChanged(Comparison later) {
        String side = job.label(later.after());
        if (later.changes().isEmpty()) {
            return List.of(side + " has nothing to set against " + job.label(job.first()) + ".");
        }
        String who = whoChanged(later);
        if (later.basis() == Basis.BASELINE) {
            return List.of("In " + side + ", against "
                    + names.contestant(later.after().reference().name()) + ", " + who);
        }
        if (later.basis() != Basis.OWN_CHANGE) {
            String caveat = " These are plain times, which include any change in the machine's speed.";
            return List.of("In " + side + ", " + who + (later.ofRuntimes() ? "" : caveat));
        }
        String together = "The " + contestants() + " together take ";
        long percent = Math.round(100 * (later.changes().get(0).shared().orElseThrow() - 1));
        if (percent == 0) {
            return List.of(together + "as long in " + side + ", and " + who);
        }
        together += Math.abs(percent) + (percent > 0 ? "% longer in " : "% less time in ") + side + ".";
        return later.equals(job.comparisons().get(0))
                ? List.of(together + " That is the machine, or code that they all share.", "Beyond that, " + who)
                : List.of(together + " Beyond that, " + who);
    }

    private String whoChanged(Comparison later) {
        List<String> clear = new ArrayList<>();
        for (Change.Verdict verdict : List.of(Change.Verdict.SLOWER, Change.Verdict.FASTER)) {
            List<String> those = later.withVerdict(verdict).stream()
                    .map(change -> names.contestant(change.after().contestant()) + " is " + verdict + " ("
                            + Percent.suiting(later).of(change.judged().value()) + ")")
                    .toList();
            clear.addAll(
                    those.size() > MOST_CHANGES_NAMED
                            ? List.of(those.size() + " " + contestants() + " are " + verdict)
                            : those);
        }
        List<String> cold = later.withVerdict(Change.Verdict.COLD).stream()
                .map(change -> names.contestant(change.after().contestant()))
                .toList();
        return (clear.isEmpty() ? "none has clearly changed." : Wording.listed(clear) + ".")
                + (cold.isEmpty() ? "" : " Cold forks leave that open for " + Wording.listed(cold) + ".");
    }
}
