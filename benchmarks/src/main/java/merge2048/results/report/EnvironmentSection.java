package merge2048.results.report;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;

/** What the runs tell about their set-up: a column for each run, or for each of its runtimes. */
final class EnvironmentSection {
    /** A row of the table. It gives its cell for some rows of a run. */
    private record Topic(String label, BiFunction<Run, List<Result>, String> cell) {}

    private EnvironmentSection() {}

    /** Empty if they tell nothing. */
    static List<Section> of(Analysis analysis) {
        List<Column<Topic>> columns = new ArrayList<>(List.of(Column.text("file", Topic::label)));
        for (Run run : analysis.runs()) {
            run.results().stream()
                    .collect(Collectors.groupingBy(
                            result -> run.format() > 1 ? result.job().param(Job.RUNTIME) : "",
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((runtime, rows) -> columns.add(Column.text(
                            run.name() + (runtime.isEmpty() ? "" : ": " + runtime),
                            topic -> topic.cell.apply(run, rows))));
        }
        List<Topic> topics = new ArrayList<>(
                List.of(new Topic("Date", (run, rows) -> run.history().date())));
        for (Fact fact : EnumSet.complementOf(EnumSet.of(Fact.FLAGS_HASH, Fact.BOARDS))) {
            topics.add(new Topic(fact.label(), (run, rows) -> cell(rows, fact)));
        }
        topics.removeIf(topic -> columns.stream()
                .skip(1)
                .allMatch(column -> column.cell().apply(topic).isEmpty()));
        return topics.isEmpty() ? List.of() : List.of(new Section("Environment", Table.of(topics, columns), List.of()));
    }

    private static String cell(List<Result> results, Fact fact) {
        return results.stream()
                .filter(result -> !result.fact(fact).isEmpty())
                .map(result -> (fact == Fact.KERNEL_HASH ? result.contestant() + " " : "") + result.fact(fact))
                .distinct()
                .collect(Collectors.joining(" | "));
    }
}
