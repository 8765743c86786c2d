package merge2048.results.report;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Unit;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The answer across the jobs of a sweep: one table with a column for each job, and where the winner changes. */
record SweepSection(Sweep sweep, JobNames names) {
    Section section() {
        List<String> notes = Rivals.allIn(sweep).stream().map(this::whoWins).toList();
        String caption =
                "Each figure is a time divided by that of the job's " + (hasBaseline() ? "baseline" : "fastest")
                        + ", whose own time is in the last row. A star marks the fastest, and those tied with it.";
        Ranking first = sweep.rankings().get(0);
        String title = names.withSource(first, names.full(sweep.sharedJob())) + ", over "
                + Wording.listed(sweep.params()) + JobNames.roughMark(first);
        return new Section(title, headers(), rows(), caption, notes, List.of());
    }

    private boolean hasBaseline() {
        return sweep.rankings().stream().anyMatch(Ranking::hasBaseline);
    }

    /** A row for each parameter. A value is written only where it, or one above it, changes. */
    private List<List<String>> headers() {
        List<List<String>> headers = new ArrayList<>();
        sweep.params().forEach(param -> headers.add(new ArrayList<>(List.of(param))));
        Job previous = sweep.sharedJob();
        for (Ranking ranking : sweep.rankings()) {
            boolean changed = false;
            for (int row = 0; row < headers.size(); row++) {
                String param = sweep.params().get(row);
                changed |= !ranking.job().param(param).equals(previous.param(param));
                headers.get(row).add(changed ? ranking.job().param(param) : "");
            }
            previous = ranking.job();
        }
        return headers;
    }

    private List<List<String>> rows() {
        List<List<String>> rows = new ArrayList<>();
        for (String contestant : fastestFirst()) {
            rows.add(row(contestant, ranking -> cell(contestant, ranking)));
        }
        Unit unit = sweep.rankings().get(0).unit();
        rows.add(row(
                unit.name(),
                ranking -> ranking.standings().isEmpty()
                        ? ""
                        : Wording.number(unit.fromNanos(ranking.reference().nanos()))));
        return rows;
    }

    private List<String> row(String name, Function<Ranking, String> cell) {
        return Stream.concat(Stream.of(name), sweep.rankings().stream().map(cell))
                .toList();
    }

    /** By their mean place. One that failed comes last in that job. */
    private List<String> fastestFirst() {
        Map<String, DoubleSummaryStatistics> places = new LinkedHashMap<>();
        for (Ranking ranking : sweep.rankings()) {
            List<Result> rows = ranking.results();
            for (int place = 0; place < rows.size(); place++) {
                places.computeIfAbsent(rows.get(place).contestant(), name -> new DoubleSummaryStatistics())
                        .accept(place);
            }
        }
        return places.entrySet().stream()
                .sorted(comparing(entry -> entry.getValue().getAverage()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String cell(String contestant, Ranking ranking) {
        Optional<Standing> row = ranking.find(contestant);
        if (row.isEmpty()) {
            return ranking.hasFailed(contestant) ? "failed" : "";
        }
        String star = row.get().verdict() == Standing.Verdict.SLOWER ? "" : "*";
        return star
                + Wording.number(ranking.ratio(row.get(), ranking.reference()).value());
    }

    /** Names the most successful contestant, then the jobs in which it only ties, and then those that others win. */
    private String whoWins(Rivals rivals) {
        String champion = rivals.byWins(sweep).get(0);
        List<Ranking> jobs = rivals.rankingsIn(sweep);
        List<Ranking> ties = new ArrayList<>();
        Set<String> tiedWith = new LinkedHashSet<>();
        Map<List<String>, List<Ranking>> lostTo = new LinkedHashMap<>();
        for (Ranking ranking : jobs) {
            List<String> winners = rivals.winners(ranking);
            if (!winners.contains(champion)) {
                lostTo.computeIfAbsent(winners.stream().sorted().toList(), key -> new ArrayList<>())
                        .add(ranking);
            } else if (winners.size() > 1) {
                ties.add(ranking);
                winners.stream().filter(name -> !name.equals(champion)).forEach(tiedWith::add);
            }
        }
        int wins = jobs.size()
                - ties.size()
                - lostTo.values().stream().mapToInt(List::size).sum();
        List<String> sentences =
                new ArrayList<>(List.of(opening(rivals, names.contestant(champion), wins, jobs.size())));
        if (!ties.isEmpty()) {
            String others =
                    Wording.listed(tiedWith.stream().map(names::contestant).toList());
            String withWhom = tiedWith.size() == 1 || ties.size() == 1 ? others : "some of " + others;
            sentences.add("At " + sweep.describe(ties) + ", it ties with " + withWhom + ".");
        }
        lostTo.forEach((winners, where) -> {
            String who = Wording.listed(winners.stream().map(names::contestant).toList());
            sentences.add("At " + sweep.describe(where) + ", " + who
                    + (winners.size() == 1 ? " wins." : " tie for the lead."));
        });
        return String.join(" ", sentences);
    }

    private static String opening(Rivals rivals, String champion, int wins, int jobs) {
        String scope = switch (rivals) {
            case ALL -> "";
            case TEXTBOOK -> "As usually written, ";
            case LEAN -> "Written lean, ";
        };
        String title = rivals == Rivals.ALL ? "the fastest" : "the best of the four ideas";
        if (wins == 0) {
            return scope + champion + " shares the lead most often, but is never clearly " + title + ".";
        }
        return scope + champion + " is " + title + " in "
                + (wins == jobs ? "every job." : wins + " of " + jobs + " jobs.");
    }
}
