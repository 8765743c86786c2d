package merge2048.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import merge2048.board.BadInputException;
import merge2048.input.Printable;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.files.Output;
import merge2048.results.files.Output.Stage;
import merge2048.results.files.RunFiles;
import merge2048.results.report.PlainReport;
import merge2048.results.stats.Analysis;
import merge2048.timing.JmhFlags;
import merge2048.timing.Request;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;

/** Saves a run as it goes on and when it ends, and tells the user where it is. */
final class RunOutput {
    private final Request request;
    private final JmhLog log;
    private final RunFiles files;
    private Map<String, RunResult> jmhResults = Map.of();
    private @Nullable Run soFar;

    /** The files that the rounds so far are in. */
    private List<Path> savedIn = List.of();

    /** Refuses now what could not be written later, or must not be replaced. */
    RunOutput(Request request) {
        this.request = request;
        JmhFlags jmh = request.jmh();
        Path named = jmh.resultFile().orElse(null);
        if (named != null
                && !Output.isDevice(named)
                && jmh.logFile().filter(path -> RunFiles.areSame(named, path)).isPresent()) {
            throw new BadInputException("-o and -rff name the same file, " + named);
        }
        log = new JmhLog(jmh.logFile());
        files = RunFiles.of(named, jmh.resultFormat().orElse(ResultFormatType.CSV), request.continued());
        Optional<ResultFormatType> unsaved =
                jmh.resultFormat().filter(format -> !files.byFormat().containsKey(format));
        if (unsaved.isPresent()) {
            throw new BadInputException(
                    "--continue keeps the format of " + name() + "; to save in another, name a new file with -rff");
        }
        boolean namedAsJson = name().toLowerCase(Locale.ROOT).endsWith(".json");
        if (namedAsJson && jmh.resultFormat().isEmpty() && request.continued() == null) {
            Terminal.warn(named + " will hold CSV; add -rf json for JSON"); // JMH goes by -rf alone, and so do we
        }
    }

    /** The file that will hold the finished run. */
    String name() {
        return files.name(Stage.FINISHED);
    }

    JmhLog log() {
        return log;
    }

    /** A save that fails, as while a spreadsheet holds the file, costs no more than a warning: the next may succeed. */
    void saveSoFar(Run run, Map<String, RunResult> resultsByJmh) {
        jmhResults = resultsByJmh;
        if (run.results().isEmpty()) {
            return;
        }
        soFar = run;
        try {
            save(run, Stage.GOING_ON);
        } catch (BadInputException e) {
            Terminal.warn(e.getMessage() + "; the run goes on, and will try again");
        }
    }

    void saveStopped() {
        if (soFar == null) {
            log.save(Stage.UNFINISHED);
        } else {
            trySave(soFar, Stage.UNFINISHED);
        }
        Terminal.say(
                savedIn.isEmpty() ? "stopped with no result" : "stopped: the results so far are in " + savedFiles());
    }

    /**
     * Prints the verdict, and returns whether the run is complete and saved.
     *
     * @param command would repeat the run
     * @param advice may add a last line to the verdict
     */
    boolean saveAndReport(Run ended, List<String> command, Function<Analysis, Optional<String>> advice) {
        Run old = request.continued();
        if (old != null && old.history().continuations() == ended.history().continuations()) {
            Terminal.say("no round was added; -f N adds N rounds even where every place is settled");
        }
        Stage stage = mayReplaceOldFile(ended) ? Stage.FINISHED : Stage.UNFINISHED;
        Run run = ended.named(files.name(stage));
        Analysis analysis =
                Analysis.of(List.of(Output.isDevice(Path.of(name())) ? run.notContinuable() : run), request.baseline());
        analysis.warnings().forEach(Terminal::warn);
        boolean saved = trySave(run, stage);
        if (saved) {
            Terminal.say("saved " + savedFiles()
                    + (run.name().equals(name()) ? "" : "; a failed run does not replace " + name()));
        }
        Terminal.say("");
        Terminal.print(PlainReport.text(analysis, command));
        advice.apply(analysis).ifPresent(line -> Terminal.print(Printable.of(line) + "\n"));
        return saved && ended.history().complete();
    }

    /** A run that has lost a contestant replaces no file, unless it continues that file, which had lost it too. */
    private boolean mayReplaceOldFile(Run ended) {
        Run old = request.continued();
        boolean rewritesOwnFile = old != null && Path.of(name()).equals(Path.of(old.name()));
        List<Result> lostBefore = old != null && rewritesOwnFile ? old.failed() : List.of();
        return lostBefore.stream()
                .map(Result::key)
                .toList()
                .containsAll(ended.failed().stream().map(Result::key).toList());
    }

    private boolean trySave(Run run, Stage stage) {
        try {
            save(run, stage);
            return true;
        } catch (BadInputException e) {
            Terminal.error(e.getMessage() + (savedIn.isEmpty() ? "" : "; the results are in " + savedFiles()));
            return false;
        }
    }

    private void save(Run run, Stage stage) {
        savedIn = files.save(Analysis.of(List.of(run), request.baseline()), jmhResults, stage);
        log.save(stage); // last, so that a log which cannot be written costs no results
    }

    private String savedFiles() {
        return savedIn.stream().map(Path::toString).collect(joining(", "));
    }
}
