package merge2048.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import merge2048.process.Shell;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.Standing;

/** A pick that moves many boards at once is slow in a game, which has one. So the run points to the benchmark of a game. */
final class GameAdvice {
    private GameAdvice() {}

    /** One line, if there is such a pick. Its command keeps the user's own kernels. */
    static Optional<String> of(Analysis analysis, Predicate<Result> movesBatches, List<String> kernelPaths) {
        List<Result> picks = analysis.rankings().stream()
                .filter(ranking -> !ranking.job().isOf(OurBenchmark.LOOKAHEAD))
                .flatMap(ranking -> ranking.pick().leaders().stream())
                .map(Standing::result)
                .filter(movesBatches)
                .toList();
        if (picks.isEmpty()) {
            return Optional.empty();
        }
        String sizes =
                picks.stream().map(pick -> pick.job().param("size")).distinct().collect(joining(","));
        List<String> words = new ArrayList<>(List.of("java", "-jar", System.getProperty("java.class.path")));
        words.addAll(List.of("LookaheadBenchmark", "-p", "size=" + sizes));
        kernelPaths.forEach(path -> words.addAll(List.of("--kernel-path", path)));
        String command = Shell.ofThisMachine().line(words).orElse("LookaheadBenchmark");

        List<String> names = picks.stream().map(Result::contestant).distinct().toList();
        String subject = String.join(" and ", names) + (names.size() == 1 ? " moves" : " move");
        return Optional.of(subject + " many boards at once. For a game, run: " + command);
    }
}
