package merge2048.results.report;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Unit;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/** The answer across the jobs of a sweep: one table with a column for each job, and where the winner changes. */
record SweepSection(Sweep sweep, JobNames names) {
    Section section(Palette palette) {
        List<String> verdict = Rivals.allIn(sweep.rankings()).stream()
                .map(rivals -> Winners.sentences(rivals, rivals.jobsAmong(sweep.rankings()), names, sweep::describe))
                .toList();
        String caption = "Each figure is a time divided by the job's " + (hasBaseline() ? "baseline" : "fastest")
                + ", whose score is in the last row. A star marks the pick or a tie.";
        Ranking first = sweep.rankings().get(0);
        String title = names.withSource(first, names.full(sweep.sharedJob())) + ", over "
                + Wording.listed(sweep.params()) + JobNames.roughMark(first);
        Table table = new Table(columns(), caption, true);
        return new Section(
                title, List.of(), table, List.of(), verdict, List.of(), SweepCharts.of(sweep, names, palette));
    }

    private boolean hasBaseline() {
        return sweep.rankings().stream().anyMatch(Ranking::hasBaseline);
    }

    /** The names, and then a column for each job. Below its ratios stands the score that they are to. */
    private List<Column> columns() {
        List<String> contestants = fastestFirst();
        Unit unit = sweep.rankings().get(0).unit();
        List<Column> columns = new ArrayList<>(List.of(column(sweep.params(), contestants.stream(), unit.name())));
        Job previous = sweep.sharedJob();
        for (Ranking ranking : sweep.rankings()) {
            Stream<String> ratios = contestants.stream().map(contestant -> cell(contestant, ranking));
            String score = ranking.standings().isEmpty()
                    ? ""
                    : Wording.number(unit.fromNanos(ranking.reference().nanos()));
            columns.add(column(headings(ranking.job(), previous), ratios, score));
            previous = ranking.job();
        }
        return columns;
    }

    private static Column column(List<String> headings, Stream<String> cells, String last) {
        return new Column(headings, Stream.concat(cells, Stream.of(last)).toList());
    }

    /** One for each parameter. A value is written only where it, or one above it, changes. */
    private List<String> headings(Job job, Job previous) {
        List<String> headings = new ArrayList<>();
        boolean changed = false;
        for (String param : sweep.params()) {
            changed |= !job.param(param).equals(previous.param(param));
            headings.add(changed ? job.param(param) : "");
        }
        return headings;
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
        if (row.get().verdict() == Standing.Verdict.COLD) {
            return "cold";
        }
        String star = ranking.pick().leaders().contains(row.get()) ? "*" : "";
        return star
                + Wording.number(ranking.ratio(row.get(), ranking.reference()).value());
    }
}
