package merge2048.results.report;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import merge2048.process.Shell;
import merge2048.results.OurBenchmark;
import merge2048.results.Run;
import merge2048.results.stats.Pick;
import merge2048.results.stats.Ranking;

/** What to run next. */
final class Advice {
    private Advice() {}

    /** A reminder if only warm searches were timed, and for each of our runs with a tie, how to give it more rounds. */
    static List<String> on(List<Ranking> rankings, List<String> command) {
        Set<String> advice = new LinkedHashSet<>();
        boolean picks = rankings.stream().anyMatch(ranking -> ranking.pick() instanceof Pick.Clear);
        if (picks && rankings.stream().allMatch(ranking -> ranking.job().isOf(OurBenchmark.SEARCH))) {
            advice.add("This is for warm code. For one board in a new JVM, as on a judge, run --cold.");
        }
        for (Ranking ranking : rankings) {
            Run run = ranking.runs().get(0);
            if (ranking.ranInRounds() && run.continuable() && hasOpenTie(ranking)) {
                advice.add("More rounds may settle the tie: " + howToContinue(run, command));
            }
        }
        return List.copyOf(advice);
    }

    /** No number of rounds settles a gap that is known to be under 2%. */
    private static boolean hasOpenTie(Ranking ranking) {
        return Stream.of(Rivals.values())
                .map(rivals -> rivals.pick(ranking).leaders())
                .anyMatch(tied -> tied.stream()
                        .anyMatch(row -> !ranking.ratio(row, tied.get(0)).isNegligible()));
    }

    private static String howToContinue(Run run, List<String> command) {
        Shell shell = Shell.ofThisMachine();
        String options =
                shell.line(List.of("--continue", run.name(), "--time", "3m")).orElse("--continue FILE --time 3m");
        Optional<String> repeat = command.isEmpty() ? Optional.empty() : shell.line(command);
        return repeat.orElse("repeat the run's command with") + " " + options;
    }
}
