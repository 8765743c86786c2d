package merge2048.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static merge2048.results.stats.Change.Verdict.NO_CLEAR_CHANGE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Unit;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Change;
import merge2048.results.stats.Comparison;
import merge2048.results.stats.Comparison.Basis;
import merge2048.results.stats.Ranking;
import merge2048.results.stats.Standing;

/**
 * One job in several files, or on several runtimes: each side's times and ranks, and what has changed against the first.
 *
 * @param comparisons one for each later side
 * @param gated whether {@code --fail-if-slower} judges the changes
 */
record SideBySide(List<Comparison> comparisons, boolean gated, JobNames names) {
    /** The bytes of one kernel differ by less than this from run to run. */
    private static final double NOISE_OF_BYTES = 0.05;

    static List<SideBySide> allOf(Analysis analysis, boolean ofRuntimes, JobNames names) {
        return analysis.comparisons().stream()
                .filter(comparison -> comparison.ofRuntimes() == ofRuntimes)
                .collect(groupingBy(Comparison::before, LinkedHashMap::new, toList()))
                .values()
                .stream()
                .map(ofJob -> new SideBySide(ofJob, analysis.question().gated(), names))
                .toList();
    }

    Ranking first() {
        return comparisons.get(0).before();
    }

    List<Ranking> rankings() {
        return Stream.concat(Stream.of(first()), comparisons.stream().map(Comparison::after))
                .toList();
    }

    boolean ofRuntimes() {
        return comparisons.get(0).ofRuntimes();
    }

    Job job() {
        return ofRuntimes() ? first().job().without(Job.RUNTIME) : first().job();
    }

    /** What heads a side's columns. A file gets a letter, so that its name does not widen the table. */
    String label(Ranking side) {
        return ofRuntimes() ? name(side) : JobNames.letter(side.file());
    }

    String name(Ranking side) {
        return ofRuntimes() ? side.job().param(Job.RUNTIME) : names.file(side.file());
    }

    Section section(Palette palette) {
        List<Section.Side> sides = new ArrayList<>(List.of(side(first(), "")));
        List<IntervalChart> charts = new ArrayList<>();
        for (Comparison later : comparisons) {
            sides.add(side(later.after(), SetUpDifferences.of(later.changes(), label(first()))));
            if (!later.changes().isEmpty()) {
                charts.add(chart(later, palette));
            }
        }
        String job = names.full(job()) + JobNames.boards(first());
        String title = ofRuntimes() ? names.withSource(first(), job) + JobNames.roughMark(first()) : job;
        sides.removeIf(side -> side.name().isEmpty() && side.differences().isEmpty());
        List<String> verdict = new SideBySideVerdict(this, names).sentences();
        return new Section(title, sides, table(), notes(), verdict, charts, List.of());
    }

    private Section.Side side(Ranking side, String differences) {
        return new Section.Side(label(side), ofRuntimes() ? "" : name(side) + JobNames.roughMark(side), differences);
    }

    /** The contestants of all sides, in the order of the first that has them. */
    List<String> contestants() {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        return rankings().stream()
                .flatMap(ranking -> ranking.results().stream())
                .map(Result::contestant)
                .filter(seen::add)
                .toList();
    }

    private Table table() {
        boolean toBaseline = comparisons.stream().anyMatch(later -> later.basis() == Basis.BASELINE);
        List<Column> columns = new ArrayList<>(List.of(column("", names.whoCompetes(job()), name -> name)));
        columns.addAll(figures(first(), toBaseline));
        for (Comparison later : comparisons) {
            columns.addAll(figures(later.after(), toBaseline));
            columns.addAll(changes(later));
        }
        String caption = toBaseline
                ? "Each ratio is a time divided by that of "
                        + names.contestant(first().reference().name()) + " in the same file."
                : "";
        return new Table(columns, caption, comparisons.size() > 1);
    }

    /** A side's score and rank. Between them stands the figure that a change is of, unless that is the score itself. */
    private List<Column> figures(Ranking side, boolean toBaseline) {
        Unit unit = first().unit();
        List<Column> columns = new ArrayList<>();
        columns.add(figure(label(side), unit.name(), side, row -> unit.fromNanos(row.nanos())));
        if (toBaseline && side.hasBaseline()) {
            columns.add(figure(
                    "", "ratio", side, row -> side.ratio(row, side.reference()).value()));
        } else if (unit.throughput() && !first().standings().isEmpty()) {
            Unit time = Unit.suiting(first().standings().get(0).nanos());
            columns.add(figure("", time.name(), side, row -> time.fromNanos(row.nanos())));
        }
        Function<String, String> rank =
                name -> side.find(name).map(Wording::rank).orElse(side.hasFailed(name) ? "failed" : "");
        columns.add(column("", "rank", rank));
        return columns;
    }

    private Column figure(String label, String heading, Ranking side, Function<Standing, Double> value) {
        return column(
                label,
                heading,
                name -> side.find(name).map(value).map(Wording::number).orElse(""));
    }

    /** Three sides or more get only what it takes to see a change, so that they fit; but a gate's grounds are always shown. */
    private List<Column> changes(Comparison later) {
        Percent percent = Percent.suiting(later);
        String heading = switch (later.basis()) {
            case BASELINE -> "ratio change";
            case OWN_CHANGE -> "own change";
            case RUNTIME, PLAIN_TIME -> "time";
        };
        Column judged = change(heading, later, row -> percent.of(row.judged().value()));
        if (comparisons.size() > 1 && !gated && !ofRuntimes()) {
            return List.of(
                    judged,
                    change("verdict", later, row -> row.verdict() == NO_CLEAR_CHANGE ? "" : "" + row.verdict()));
        }
        return List.of(
                change(
                        "time",
                        later,
                        row -> row.own() == null ? "" : percent.of(row.ratio().value())),
                judged,
                change("95% interval", later, row -> percent.interval(row.judged())),
                change("verdict", later, row -> row.verdict().toString()));
    }

    private Column change(String heading, Comparison later, Function<Change, String> cell) {
        return column("", heading, name -> later.find(name).map(cell).orElse(""));
    }

    /** {@code cell} gives the text for the contestant of each name. */
    private Column column(String side, String heading, Function<String, String> cell) {
        return new Column(
                List.of(side, heading), contestants().stream().map(cell).toList());
    }

    /** Why rows have failed, and who allocates more or less than before. */
    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Ranking side : rankings()) {
            side.failed()
                    .forEach(row -> notes.add(row.contestant() + " failed in " + label(side) + ": "
                            + row.conditions().failure() + "."));
        }
        for (Comparison later : comparisons) {
            List<String> bytes = later.changes().stream()
                    .flatMap(change -> bytes(change).stream())
                    .toList();
            if (!bytes.isEmpty()) {
                notes.add("In " + label(later.after()) + ", the bytes allocated per operation go "
                        + Wording.listed(bytes) + ".");
            }
        }
        return notes;
    }

    private Optional<String> bytes(Change change) {
        double before = change.before().bytesPerOperation().orElse(Double.NaN);
        double after = change.after().bytesPerOperation().orElse(Double.NaN);
        return Math.abs(after - before) > 1 + NOISE_OF_BYTES * before
                ? Optional.of("from " + Wording.bytes(change.before()) + " to " + Wording.bytes(change.after())
                        + " for " + names.contestant(change.after().contestant()))
                : Optional.empty();
    }

    private IntervalChart chart(Comparison later, Palette palette) {
        Percent percent = Percent.suiting(later);
        List<IntervalChart.Entry> entries = new ArrayList<>();
        for (Change change : later.changes()) {
            String verdict = change.verdict().toString();
            entries.add(new IntervalChart.Entry(
                    palette.label(change.after().contestant()),
                    change.verdict().isClear() ? verdict + " bold" : "unclear",
                    change.judged(),
                    List.of(),
                    percent.of(change.judged().value()),
                    verdict));
        }
        String what = switch (later.basis()) {
            case BASELINE ->
                "change of time \u00f7 that of "
                        + palette.label(first().reference().name());
            case OWN_CHANGE -> "own change of time, without what all share";
            case RUNTIME, PLAIN_TIME -> "change of time";
        };
        String title = "From " + name(first()) + " to " + name(later.after()) + ": " + names.label(job());
        return new IntervalChart(
                ofRuntimes() ? names.withSource(first(), title) : title,
                what + " \u00b7 line: mean \u00b7 band: 95% interval",
                Percent.WHOLE::of,
                entries);
    }
}
