package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.fork.JmhOptions;
import merge2048.fork.Scoreboard;
import merge2048.fork.Tournament;
import merge2048.io.FileErrors;
import merge2048.io.OutputFile;
import merge2048.report.ReportFormat;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.stats.Analysis;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/** All that a run shows and saves: its progress, JMH's log, the result files and the verdict. */
final class RunOutput {
    private final Options jmh;
    private final Destination destination;

    /** Refuses now what could not be written later, or would replace one of the run's inputs. */
    RunOutput(JmhOptions options, List<Path> inputs) {
        jmh = options.parsed();
        List<Path> taken = new ArrayList<>(inputs);
        if (jmh.getOutput().hasValue()) {
            taken.add(OutputFile.at(Path.of(jmh.getOutput().get()), inputs).path());
        }
        destination = Destination.of(jmh, taken);
        destination.misnamed().ifPresent(Terminal::warn);
    }

    void status(String text) {
        if (jmh.verbosity().orElse(VerboseMode.NORMAL) != VerboseMode.SILENT) {
            Terminal.status(text);
        }
    }

    /** JMH's full log goes to the file of {@code -o}, or with {@code -v} to standard error. */
    PrintStream openLog() {
        if (jmh.getOutput().hasValue()) {
            Path file = Path.of(jmh.getOutput().get());
            try {
                return new PrintStream(Files.newOutputStream(file), true, UTF_8);
            } catch (IOException e) {
                throw FileErrors.cannot("write", file, e);
            }
        }
        if (jmh.verbosity().hasValue()) {
            Terminal.stopRedrawing(); // the log would run into a status line
            return System.err;
        }
        return new PrintStream(OutputStream.nullOutputStream());
    }

    Tournament.Listener listenerFor(Scoreboard scoreboard) {
        return new Tournament.Listener() {
            @Override
            public void starting(int round, int rounds, @Nullable Duration left, String job) {
                String which = round < 1 ? "warm-up round" : "round " + round + "/" + rounds;
                status(which
                        + (left == null ? "" : ", " + Terminal.clock(left) + " left")
                        + (job.isEmpty() ? "" : ":" + job));
            }

            @Override
            public void message(String line) {
                Terminal.say(line);
            }

            @Override
            public void scored() {
                if (!scoreboard.results().isEmpty()) {
                    destination.save(scoreboard);
                }
            }

            @Override
            public void stopped() {
                Terminal.say(
                        scoreboard.results().isEmpty()
                                ? "stopped before any round had finished"
                                : "stopped: " + scoreboard.finishedForks() + " finished forks are in "
                                        + destination.paths(false) + ", marked partial");
            }
        };
    }

    void report(Scoreboard scoreboard, @Nullable String baseline) {
        List<Result> results = scoreboard.results();
        if (results.isEmpty()) {
            throw new BadInputException("nothing was timed: every kernel was skipped");
        }
        Analysis analysis = Analysis.of(
                List.of(new ResultFile(destination.name(), ResultFile.FORMAT, results, List.of())), baseline);
        destination.savePage(analysis);
        analysis.warnings().forEach(Terminal::warn);
        Terminal.say("saved " + destination.paths(true));
        Terminal.say("");
        Terminal.print((jmh.getProfilers().isEmpty() ? "" : scoreboard.profiles() + "\n")
                + ReportFormat.TEXT.render(analysis));
    }
}
