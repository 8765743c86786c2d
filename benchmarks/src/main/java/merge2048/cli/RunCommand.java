package merge2048.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import merge2048.jmh.JmhHost;
import merge2048.jmh.JmhOptions;
import merge2048.jmh.Listing;
import merge2048.plan.Plan;
import merge2048.plan.RunSettings;
import merge2048.process.Stopwatch;
import merge2048.run.Host;
import merge2048.run.RoundResult;
import merge2048.run.RunFacts;
import merge2048.run.Scheduler;
import merge2048.run.Scheduler.Step;
import merge2048.run.Scoreboard;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** The command with no name: a benchmark run. Whatever can be refused is refused before the first fork. */
@Command(
        name = "benchmarks.jar",
        customSynopsis = {
            "java -jar benchmarks.jar [OPTIONS] [JMH's regex and flags]",
            "       java -jar benchmarks.jar COMMAND [--help]"
        },
        description = "Checks every 2048 merge kernel, times them in turns, and ranks them.",
        sortOptions = false,
        footerHeading = "Examples (-h lists JMH's flags; -f is the number of rounds):%n",
        footer = {
            "  java -jar benchmarks.jar -p kernel=swar,vector -p size=8,20 --time 30s",
            "  echo 2 4 4 0 8 | java -jar benchmarks.jar solve --show-moves"
        })
final class RunCommand extends JarCommand {
    @Mixin
    private final RunOptions options = new RunOptions();

    @Option(names = "--version", versionHelp = true, order = 98, description = "Show the version.")
    boolean version;

    @Unmatched
    private final List<String> jmhArgs = new ArrayList<>();

    @Override
    boolean needsChild() {
        return true;
    }

    @Override
    int run(@Nullable ChildJvm child) throws IOException, InterruptedException {
        ChildJvm jvm = Objects.requireNonNull(child);
        Stopwatch stopwatch = Stopwatch.sinceJvmStart();
        JmhOptions jmh = options.parseForJmh(jmhArgs);
        if (!jmh.forks() && !jvm.runsKernels()) {
            return ChildJvm.RESTART_TO_RUN_KERNELS;
        }
        Preparation preparation = new Preparation(options, jmh, jvm);
        if (Listing.isAskedFor(jmh)) {
            Terminal.print(Listing.text(jmh, jmh.listed(), preparation.roster()));
            return 0;
        }
        Preparation.Request request = preparation.request();
        RunSettings settings = request.settings();
        jvm.lockMachine();
        RunOutput output = new RunOutput(options, jmh, settings);
        Plan plan = preparation.checkAndPlan(request, output::status);

        Scoreboard scoreboard = new Scoreboard(plan, RunFacts.ofThisMachine(settings));
        output.continued().ifPresent(scoreboard::resume);
        Host host = new JmhHost(jmh, settings, stopwatch, jvm.scratch(), Terminal::say);
        output.open();
        playRounds(new Scheduler(plan, scoreboard, host), scoreboard, new Progress(plan, host, output), output);

        boolean allFinished = scoreboard.finish();
        boolean saved = output.saveAndReport(scoreboard.results(), RunOptions.toRepeat(jvm.args()));
        return allFinished && saved ? 0 : 1;
    }

    private static void playRounds(Scheduler scheduler, Scoreboard scoreboard, Progress progress, RunOutput output)
            throws InterruptedException {
        try (progress) {
            for (Optional<Step> step = scheduler.next(); step.isPresent(); step = scheduler.next()) {
                progress.starting(step.get(), scoreboard.results(step.get().lineup()));
                RoundResult round = scheduler.play();
                progress.finished(step.get(), round);
                output.saveRound(round, scoreboard.results());
            }
        } catch (InterruptedException e) {
            output.tellStopped();
            throw e;
        }
    }
}
