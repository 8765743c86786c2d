package merge2048.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import merge2048.input.Failure;
import merge2048.process.Stopwatch;
import merge2048.results.Run;
import merge2048.results.files.RunFiles;
import merge2048.timing.HandOver;
import merge2048.timing.Host;
import merge2048.timing.JmhHost;
import merge2048.timing.Plan;
import merge2048.timing.Planner;
import merge2048.timing.Request;
import merge2048.timing.Scheduler;
import merge2048.timing.Scoreboard;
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
    private RunOptions options = new RunOptions();

    @Unmatched
    private List<String> jmhArgs = new ArrayList<>();

    @Option(names = "--version", versionHelp = true, order = 98, description = "Show the version.")
    boolean version;

    @Override
    boolean needsChild() {
        return true;
    }

    @Override
    int run(@Nullable Relaunch child) throws IOException, InterruptedException {
        Relaunch jvm = requireNonNull(child);
        Stopwatch stopwatch = Stopwatch.sinceJvmStart();
        Request request = options.request(jmhArgs);
        Optional<String> listing = request.jmh().listing();
        if (listing.isPresent()) {
            Terminal.print(listing.get());
            return 0;
        }
        HandOver.checkProfilers(request.jmh());
        Planner planner = new Planner(
                request, jvm.users(), jvm.scratch(), file -> Terminal.boards(List.of(file)), Terminal::relay);
        jvm.lockMachine();
        Optional<Run> continued = Optional.ofNullable(request.continued()).map(RunFiles::readToContinue);
        RunOutput output = new RunOutput(request, continued, Map.of());
        Plan plan = planner.plan(continued, output::status);
        try {
            Run run = request.inRounds()
                    ? playRounds(plan, new JmhHost(plan, stopwatch, jvm.scratch(), Terminal::say), output)
                    : handOver(plan, jvm.scratch(), output);
            return output.saveAndReport(run, file -> RunOptions.commandToContinue(jvm.users(), jvm.args(), file))
                    ? 0
                    : 1;
        } catch (InterruptedException | Failure e) {
            output.tellStopped();
            throw e;
        }
    }

    private static Run playRounds(Plan plan, Host host, RunOutput output) throws InterruptedException {
        Scoreboard scoreboard = new Scoreboard(plan, output.name());
        output.continued().ifPresent(scoreboard::resume);

        Scheduler scheduler = new Scheduler(plan, scoreboard, host);
        try (Progress progress = new Progress(plan, scheduler, host, output)) {
            for (Optional<Scheduler.Step> step = scheduler.next(); step.isPresent(); step = scheduler.next()) {
                progress.starting(step.get(), scoreboard::analysis);
                progress.finished(step.get(), scheduler.play());
                output.saveSoFar(scoreboard.run(false));
            }
        }
        return scoreboard.run(true);
    }

    private static Run handOver(Plan plan, Path scratch, RunOutput output) throws IOException, InterruptedException {
        Terminal.say("JMH itself takes over, because of "
                + plan.request().jmh().notOurs().orElseThrow() + "; its forks take no turns");
        HandOver jmh = new HandOver(plan, scratch, output::log);
        output.useJmhs(jmh.jsonEntries(), jmh::table);
        jmh.timeAll(() -> output.saveSoFar(jmh.run(output.name(), false)));
        return jmh.run(output.name(), true);
    }
}
