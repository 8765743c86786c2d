package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.RunFact;
import merge2048.results.report.Table.Column;
import merge2048.results.stats.Analysis;

/** What the files tell about their runs: a column for each file, or for each of its runtimes. */
final class EnvironmentSection {
    /** Of no interest to a reader, or told elsewhere in the report. */
    private static final Set<RunFact> UNLISTED = Set.of(RunFact.ROUND_SECONDS, RunFact.DISTURBANCES, RunFact.FAILURE);

    private EnvironmentSection() {}

    /** Empty if they tell nothing. */
    static List<Section> of(Analysis analysis) {
        List<Column<RunFact>> columns = new ArrayList<>(List.of(Column.text("file", RunFact::label)));
        for (ResultFile file : analysis.files()) {
            file.results().stream()
                    .collect(Collectors.groupingBy(
                            result -> file.format() > 1 ? result.job().param(Job.RUNTIME) : "",
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .forEach((runtime, results) -> columns.add(Column.text(
                            file.name() + (runtime.isEmpty() ? "" : ": " + runtime), fact -> cell(results, fact))));
        }
        List<RunFact> told = Stream.of(RunFact.values())
                .filter(fact -> !UNLISTED.contains(fact)
                        && columns.stream()
                                .skip(1)
                                .anyMatch(column -> !column.cell().apply(fact).isEmpty()))
                .toList();
        return told.isEmpty() ? List.of() : List.of(new Section("Environment", Table.of(told, columns), List.of()));
    }

    private static String cell(List<Result> results, RunFact fact) {
        return results.stream()
                .filter(result -> !result.fact(fact).isEmpty())
                .map(result -> (fact == RunFact.KERNEL_HASH ? result.contestant() + " " : "") + result.fact(fact))
                .distinct()
                .collect(Collectors.joining(" | "));
    }
}
