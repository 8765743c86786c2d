package merge2048.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;
import merge2048.input.TextFile;
import merge2048.jmh.JmhOptions;
import merge2048.jmh.JmhResults;
import merge2048.plan.RunSettings;
import merge2048.results.Job;
import merge2048.results.OutputFile;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.ResultReader;
import merge2048.results.report.ReportFormat;
import merge2048.results.report.SavedRows;
import merge2048.results.stats.Analysis;
import merge2048.run.RoundResult;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/** All that a run saves and reports: JMH's log, the result files and the verdict. */
final class RunOutput {
    private final JmhOptions options;
    private final Options jmh;
    private final RunSettings settings;
    private final Optional<ResultFile> continued;
    private final Destination destination;
    private @Nullable JmhResults jmhResults;
    private int savedForks;

    /** Refuses now what could not be written later, or would replace one of the run's inputs. */
    RunOutput(RunOptions run, JmhOptions options, RunSettings settings) {
        this.options = options;
        this.settings = settings;
        jmh = options.parsed();
        List<Path> taken = new ArrayList<>(run.inputs());
        if (jmh.getOutput().hasValue()) {
            List<Path> read = new ArrayList<>(taken);
            Optional.ofNullable(run.continued).map(Path::of).ifPresent(read::add);
            taken.add(OutputFile.at(Path.of(jmh.getOutput().get()), read).path());
        }
        if (run.continued == null) {
            continued = Optional.empty();
            destination = Destination.of(jmh, taken);
        } else {
            String text = TextFile.read(run.continued);
            continued = Optional.of(ResultReader.parse(run.continued, text, Job.KERNEL));
            destination = Destination.continuing(Path.of(run.continued), text, jmh, taken);
        }
        destination.misnamed().ifPresent(Terminal::warn);
    }

    /** The saved run that this one adds rounds to. */
    Optional<ResultFile> continued() {
        return continued;
    }

    void status(String text) {
        if (jmh.verbosity().orElse(VerboseMode.NORMAL) != VerboseMode.SILENT) {
            Terminal.status(text);
        }
    }

    /** Opens JMH's full log, which goes to the file of {@code -o}, or with {@code -v} to standard error. */
    void open() {
        PrintStream log = jmh.verbosity().hasValue() ? System.err : new PrintStream(OutputStream.nullOutputStream());
        if (jmh.getOutput().hasValue()) {
            Path file = Path.of(jmh.getOutput().get());
            try {
                log = new PrintStream(Files.newOutputStream(file), true, UTF_8);
            } catch (IOException e) {
                throw FileErrors.cannot("write", file, e);
            }
        }
        jmhResults = new JmhResults(options, settings, log);
    }

    Analysis analyse(List<Result> results) {
        List<Result> whole = results.stream().map(jmhResults()::complete).toList();
        return Analysis.of(List.of(ResultFile.ofRun(destination.name(), whole)), settings.baseline());
    }

    /** A save that fails, as while a spreadsheet holds the file, costs no more than a warning: the next round tries again. */
    void saveRound(RoundResult round, List<Result> results) {
        jmhResults().add(round);
        if (!results.isEmpty()) {
            try {
                destination.save(SavedRows.of(analyse(results)), jmhResults());
                savedForks =
                        results.stream().mapToInt(row -> row.forks().size()).sum();
            } catch (BadInputException e) {
                Terminal.warn(e.getMessage() + "; the run goes on, and will try again");
            }
        }
    }

    void tellStopped() {
        Terminal.say(
                savedForks == 0
                        ? "stopped before any round was saved"
                        : "stopped: " + savedForks + " finished forks are in " + destination.paths(false)
                                + ", marked partial");
    }

    /** Prints the verdict, and returns whether it could also be saved. {@code sameOptions} goes into the advice on a tie. */
    boolean saveAndReport(List<Result> results, String sameOptions) {
        jmhResults().endLog();
        if (results.isEmpty()) {
            throw new BadInputException("nothing was timed: every kernel was skipped");
        }
        Analysis analysis = analyse(results);
        analysis.warnings().forEach(Terminal::warn);
        boolean saved = true;
        try {
            if (continued.isPresent() && savedForks == 0) {
                Terminal.say("no round was added: every place is settled. -f N adds N rounds for all");
            } else {
                destination.save(SavedRows.of(analysis), jmhResults());
                destination.savePage(analysis);
                Terminal.say("saved " + destination.paths(true));
            }
        } catch (BadInputException e) {
            Terminal.say("error: " + e.getMessage());
            saved = false;
        }
        Terminal.say("");
        Terminal.print(jmhResults().profiles()
                + ReportFormat.TEXT.render(analysis).replace(ReportFormat.SAME_OPTIONS, sameOptions));
        return saved;
    }

    private JmhResults jmhResults() {
        return Objects.requireNonNull(jmhResults);
    }
}
