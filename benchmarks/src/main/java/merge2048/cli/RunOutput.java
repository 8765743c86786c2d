package merge2048.cli;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import merge2048.board.BadInputException;
import merge2048.results.Privacy;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.files.FileKind;
import merge2048.results.files.OutputFile;
import merge2048.results.files.RunFiles;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import merge2048.timing.Request;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.Options;

/** All that a run saves and reports: the result files, JMH's log and the verdict. */
final class RunOutput {
    private final Request request;
    private final Optional<Run> continued;
    private final RunFiles files;
    private final Optional<OutputFile> logFile;
    private final StringBuilder log = new StringBuilder();
    private Map<String, JsonObject> jsonByJmh;
    private Function<ResultFormatType, String> tableByJmh = format -> "";

    /** The files that the rounds so far are in; empty before the first. */
    private String savedIn = "";

    /** Refuses now what could not be written later, or must not be replaced. */
    RunOutput(Request request, Optional<Run> continued, Map<String, JsonObject> json) {
        this.request = request;
        this.continued = continued;
        jsonByJmh = json;
        Options jmh = request.jmh().parsed();
        Path named = jmh.getResult().hasValue() ? Path.of(jmh.getResult().get()) : null;
        logFile = Optional.ofNullable(jmh.getOutput().orElse(null))
                .map(file -> OutputFile.at(Path.of(file), FileKind.LOG));
        if (named != null
                && logFile.isPresent()
                && RunFiles.areSame(named, logFile.get().path())) {
            throw new BadInputException("-o and -rff name the same file, " + named);
        }

        Path old = continued.map(run -> Path.of(run.name())).orElse(null);
        files = old != null && (named == null || RunFiles.areSame(named, old))
                ? RunFiles.continuing(old)
                : RunFiles.of(
                        named, RunFiles.Format.valueOf(request.jmh().format().name()));
        if (named != null
                && !jmh.getResultFormat().hasValue()
                && named.toString().matches("(?i).*\\.json")) {
            Terminal.warn(named + " will hold CSV; add -rf json for JSON"); // JMH goes by -rf alone, and so do we
        }
    }

    /** The saved run that this one adds rounds to. */
    Optional<Run> continued() {
        return continued;
    }

    String name() {
        return files.name(true);
    }

    /** What only JMH can give for its own formats: the start of each JSON entry, and its text or LaTeX table. */
    void useJmhs(Map<String, JsonObject> json, Function<ResultFormatType, String> table) {
        jsonByJmh = json;
        tableByJmh = table;
    }

    void status(String text) {
        if (!request.jmh().isSilent()) {
            Terminal.status(text);
        }
    }

    /** A line of JMH's log, which goes to the file of {@code -o}, or else to standard error. */
    void log(String line) {
        if (logFile.isPresent()) {
            log.append(line.replaceAll("[\\p{Cc}&&[^\t]]", " ")).append('\n');
        } else {
            Terminal.relay(line);
        }
    }

    /** A save that fails, as while a spreadsheet holds the file, costs no more than a warning: the next one may succeed. */
    void saveSoFar(Run run) {
        try {
            if (!run.results().isEmpty()) {
                Analysis analysis = Analysis.of(List.of(run), request.baseline());
                savedIn = files.save(
                        format -> format == RunFiles.Format.HTML
                                ? Optional.empty()
                                : Optional.of(render(format, analysis)),
                        false);
            }
            logFile.ifPresent(file -> file.save(log.toString(), false));
        } catch (BadInputException e) {
            Terminal.warn(e.getMessage() + "; the run goes on, and will try again");
        }
    }

    void tellStopped() {
        logFile.ifPresent(file -> file.save(log.toString(), false));
        Terminal.say(
                savedIn.isEmpty()
                        ? "stopped before any result was saved"
                        : "stopped: the results so far are in " + savedIn + ", marked partial");
    }

    /**
     * Prints the verdict, and returns whether the run is complete and saved.
     *
     * @param continuation gives the command that adds rounds to a file
     */
    boolean saveAndReport(Run ended, UnaryOperator<String> continuation) {
        if (ended.results().isEmpty()) {
            throw new BadInputException("nothing was timed: every kernel was skipped");
        }
        // A continued run that has lost no further contestant holds all that its file held.
        boolean finished = failures(ended) == continued.map(RunOutput::failures).orElse(0L);
        Analysis analysis = Analysis.of(List.of(ended.named(files.name(finished))), request.baseline());
        analysis.warnings().forEach(Terminal::warn);
        boolean saved = true;
        try {
            if (continued.isPresent() && savedIn.isEmpty()) {
                Terminal.say("no round was added: every place is settled. -f N adds N rounds for all");
            } else {
                logFile.ifPresent(file -> file.save(log.toString(), finished));
                Terminal.say("saved " + files.save(format -> Optional.of(render(format, analysis)), finished)
                        + (files.name(finished).equals(name())
                                ? ""
                                : "; a run in which a kernel failed does not replace " + name()));
            }
        } catch (BadInputException e) {
            Terminal.say("error: " + e.getMessage() + (savedIn.isEmpty() ? "" : "; the results are in " + savedIn));
            saved = false;
        }
        Terminal.say("");
        Terminal.print(ReportFormat.text(analysis, run -> continuation.apply(run.name())));
        return saved && ended.history().complete();
    }

    private static long failures(Run run) {
        return run.results().stream().filter(Result::failed).count();
    }

    private String render(RunFiles.Format format, Analysis analysis) {
        return switch (format) {
            case CSV, SCSV, JSON -> format.render(analysis, jsonByJmh);
            case TEXT, LATEX -> tableByJmh.apply(ResultFormatType.valueOf(format.name()));
            case HTML -> ReportFormat.HTML.render(Analysis.of(Privacy.forPage(analysis.runs()), request.baseline()));
        };
    }
}
