package merge2048.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.ResultFile;
import merge2048.stats.Analysis;
import merge2048.stats.Analysis.Unmatched;
import merge2048.stats.Change;
import merge2048.stats.Ranking;
import merge2048.stats.Ranking.Standing;

/** A titled table and the sentences under it. Text, Markdown and HTML all show the same ones. */
record Section(String title, Table table, List<String> notes) {
    static Section ranking(Ranking ranking, Analysis analysis) {
        List<List<String>> rows = new ArrayList<>();
        for (Standing standing : ranking.standings()) {
            rows.add(List.of(
                    standing.name(),
                    Words.number(ranking.unit().fromNanos(standing.nanos())),
                    Words.number(standing.ratio().value()),
                    rows.isEmpty() ? "" : Words.interval(standing.ratio()),
                    standing.forks().isEmpty()
                            ? "?"
                            : String.valueOf(standing.forks().size()),
                    standing.verdict().toString()));
        }
        boolean rough = analysis.files().stream()
                .anyMatch(file ->
                        file.says(Fact.PRESET, "quick") && ranking.source().contains(file.name()));
        return new Section(
                source(ranking, analysis) + ranking.job() + (rough ? " [rough]" : ""),
                Table.of(
                        List.of("kernel", ">" + ranking.unit().name(), ">ratio", ">95% interval", ">forks", "verdict"),
                        rows),
                List.of(Words.verdict(ranking)));
    }

    /** The winners of each ranking, if there are several. */
    static List<Section> summary(Analysis analysis) {
        if (analysis.rankings().size() == 1) {
            return List.of();
        }
        Function<Job, String> label = labels(analysis);
        List<List<String>> rows = analysis.rankings().stream()
                .map(ranking -> List.of(
                        (source(ranking, analysis) + label.apply(ranking.job())).replaceFirst(": $", ""),
                        ranking.winners().stream().map(Standing::name).collect(Collectors.joining(", ")),
                        ranking.standings().get(0).verdict().toString()))
                .toList();
        return List.of(new Section("Winners", Table.of(List.of("job", "kernel", "verdict"), rows), List.of()));
    }

    /** Each later file against the first, if there are several. */
    static List<Section> changes(Analysis analysis) {
        ResultFile first = analysis.files().get(0);
        Function<Job, String> label = labels(analysis);
        boolean oneJob = jobs(analysis).size() == 1;
        List<Section> sections = new ArrayList<>();
        for (ResultFile later : analysis.files().stream().skip(1).distinct().toList()) {
            List<List<String>> rows = new ArrayList<>();
            for (Change change : analysis.changes()) {
                if (change.source().equals(later.name())) {
                    List<String> row = List.of(
                            label.apply(change.result().job()),
                            change.result().contestant(),
                            Words.percent(change.ratio().value()),
                            Words.percentInterval(change.ratio()),
                            change.ratio().isSlower()
                                    ? "slower"
                                    : change.ratio().isFaster() ? "faster" : "no clear change");
                    rows.add(row.subList(oneJob ? 1 : 0, row.size()));
                }
            }
            List<String> notes = new ArrayList<>();
            notes.addAll(onlyIn(first.name(), analysis.missing(), later, label));
            notes.addAll(onlyIn(later.name(), analysis.added(), later, label));
            notes.addAll(differences(first, later));
            List<String> headings = List.of("job", "kernel", ">time", ">95% interval", "verdict");
            sections.add(new Section(
                    "Change from " + first.name() + " to " + later.name(),
                    Table.of(headings.subList(oneJob ? 1 : 0, headings.size()), rows),
                    notes));
        }
        return sections;
    }

    /** What the files tell about their runs, if anything. */
    static List<Section> environment(Analysis analysis) {
        List<String> headings = new ArrayList<>(List.of("file"));
        analysis.files().forEach(file -> headings.add(file.name().replaceFirst("^>", " >")));
        List<List<String>> rows = Stream.of(Fact.values())
                .filter(fact ->
                        analysis.files().stream().anyMatch(file -> file.facts().containsKey(fact)))
                .map(fact -> Stream.concat(
                                Stream.of(fact.label()),
                                analysis.files().stream()
                                        .map(file -> file.facts().getOrDefault(fact, "unknown")))
                        .toList())
                .toList();
        return rows.isEmpty() ? List.of() : List.of(new Section("Environment", Table.of(headings, rows), List.of()));
    }

    private static List<String> onlyIn(
            String file, List<Unmatched> rows, ResultFile later, Function<Job, String> label) {
        Map<String, List<String>> byJob = new LinkedHashMap<>();
        for (Unmatched row : rows) {
            if (row.source().equals(later.name())) {
                byJob.computeIfAbsent(label.apply(row.result().job()), job -> new ArrayList<>())
                        .add(row.result().contestant());
            }
        }
        return byJob.entrySet().stream()
                .map(job -> "Only in " + file + ": " + String.join(", ", job.getValue())
                        + (job.getKey().isEmpty() ? "" : " at " + job.getKey()))
                .toList();
    }

    private static List<String> differences(ResultFile first, ResultFile later) {
        return Stream.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS)
                .filter(fact -> first.facts().containsKey(fact) && later.facts().containsKey(fact))
                .filter(fact -> !later.says(fact, first.facts().getOrDefault(fact, "")))
                .map(fact -> "Different " + fact.label() + ": '" + first.facts().get(fact) + "', then '"
                        + later.facts().get(fact) + "'")
                .toList();
    }

    static String source(Ranking ranking, Analysis analysis) {
        return analysis.files().size() > 1 ? ranking.source() + ": " : "";
    }

    private static List<Job> jobs(Analysis analysis) {
        return analysis.rankings().stream().map(Ranking::job).distinct().toList();
    }

    /** Names a job by what sets it apart from the others. */
    private static Function<Job, String> labels(Analysis analysis) {
        List<Job> jobs = jobs(analysis);
        Job first = jobs.get(0);
        List<String> shared = first.params().entrySet().stream()
                .filter(param ->
                        jobs.stream().allMatch(job -> job.params().entrySet().contains(param)))
                .map(Map.Entry::getKey)
                .toList();
        boolean oneKind = jobs.stream()
                .allMatch(job -> job.benchmark().equals(first.benchmark())
                        && job.mode().equals(first.mode())
                        && job.threads() == first.threads());
        return job -> {
            Job rest = job;
            for (String param : shared) {
                rest = rest.without(param);
            }
            return oneKind ? rest.settings() : rest.toString();
        };
    }
}
