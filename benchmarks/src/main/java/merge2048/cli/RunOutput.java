package merge2048.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.process.Jvm;
import merge2048.process.Shell;
import merge2048.results.Privacy;
import merge2048.results.Run;
import merge2048.results.files.FileKind;
import merge2048.results.files.OutputFile;
import merge2048.results.files.RunFiles;
import merge2048.results.report.PlainReport;
import merge2048.results.stats.Analysis;
import merge2048.timing.Request;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;

/** All that a run saves and reports: the result files, JMH's log and the verdict. */
final class RunOutput {
    private final Request request;
    private final RunFiles files;
    private final Optional<OutputFile> logFile;
    private final StringBuilder log = new StringBuilder();
    private Map<String, RunResult> byJmh = Map.of();

    /** The files that the rounds so far are in; empty before the first. */
    private String savedIn = "";

    /** Refuses now what could not be written later, or must not be replaced. */
    RunOutput(Request request) {
        this.request = request;
        Options jmh = request.jmh().parsed();
        Path named = jmh.getResult().hasValue() ? Path.of(jmh.getResult().get()) : null;
        Optional<Path> logPath =
                Optional.ofNullable(jmh.getOutput().orElse(null)).map(Path::of);
        if (named != null && logPath.isPresent() && RunFiles.areSame(named, logPath.get())) {
            throw new BadInputException("-o and -rff name the same file, " + named);
        }
        logFile = logPath.map(path -> OutputFile.at(path, FileKind.LOG));
        files = RunFiles.of(named, request.jmh().format(), request.continued());
        if (!jmh.getResultFormat().hasValue() && request.continued() == null && name().matches("(?i).*\\.json")) {
            Terminal.warn(named + " will hold CSV; add -rf json for JSON"); // JMH goes by -rf alone, and so do we
        }
    }

    String name() {
        return files.name(true);
    }

    void status(String text) {
        if (request.jmh().parsed().verbosity().orElse(VerboseMode.NORMAL) != VerboseMode.SILENT) {
            Terminal.status(text);
        }
    }

    /** A line of JMH's log, which goes to the file of {@code -o}, or else to standard error. */
    void log(String line) {
        if (line.contains("JMH lock is ignored")) {
            return; // we hold that lock ourselves
        }
        if (logFile.isPresent()) {
            log.append(line.replaceAll("[\\p{Cc}&&[^\t]]", " ")).append('\n');
        } else {
            Terminal.relay(line);
        }
    }

    /** A save that fails, as while a spreadsheet holds the file, costs no more than a warning: the next may succeed. */
    void saveSoFar(Run run, Map<String, RunResult> resultsByJmh) {
        byJmh = resultsByJmh;
        try {
            if (!run.results().isEmpty()) {
                savedIn = save(Analysis.of(List.of(run), request.baseline()), false);
            }
        } catch (BadInputException e) {
            Terminal.warn(e.getMessage() + "; the run goes on, and will try again");
        }
    }

    private String save(Analysis analysis, boolean finished) {
        logFile.ifPresent(file -> file.save(log.toString(), finished));
        return files.save(analysis, byJmh, finished);
    }

    void tellStopped() {
        logFile.ifPresent(file -> file.save(log.toString(), false));
        Terminal.say(savedIn.isEmpty() ? "stopped with no result" : "stopped: the results so far are in " + savedIn);
    }

    /** Prints the verdict, and returns whether the run is complete and saved. */
    boolean saveAndReport(Run ended, Relaunch started) {
        // A continued run that has lost no further contestant holds all that its own file held.
        Run old = request.continued();
        int known = old != null && Path.of(name()).equals(Path.of(old.name()))
                ? old.failed().size()
                : 0;
        boolean finished = ended.failed().size() == known;
        if (old != null && old.history().continuations() == ended.history().continuations()) {
            Terminal.say("no round was added; -f N adds N rounds even where every place is settled");
        }
        Analysis analysis = Analysis.of(List.of(ended.named(files.name(finished))), request.baseline());
        analysis.warnings().forEach(Terminal::warn);
        boolean saved = true;
        try {
            String why = files.name(finished).equals(name()) ? "" : "; a failed run does not replace " + name();
            Terminal.say("saved " + save(analysis, finished) + why);
        } catch (BadInputException e) {
            Terminal.say("error: " + e.getMessage() + (savedIn.isEmpty() ? "" : "; the results are in " + savedIn));
            saved = false;
        }
        Terminal.say("");
        Terminal.print(PlainReport.text(analysis, commandToRepeat(started.users(), started.args())));
        return saved && ended.history().complete();
    }

    /** The run's command, without the options on its length and its file. Empty if it has a flag that may be secret. */
    static String commandToRepeat(Jvm users, List<String> args) {
        List<String> words = new ArrayList<>(List.of("java"));
        words.addAll(users.flags());
        words.addAll(List.of("-jar", System.getProperty("java.class.path")));
        for (int i = 0; i < args.size(); i++) {
            if (args.get(i).matches("--time|--continue|-f|-rff")) {
                i++;
            } else if (!args.get(i).matches("(--time|--continue|-f|-rff)=.*|-f\\d+")) {
                words.add(args.get(i));
            }
        }
        boolean secret = words.stream()
                .flatMap(word -> Stream.of(word.split("[\\s=](?=-)")))
                .anyMatch(word -> word.matches("(?s)-(D|X|agent|javaagent).*") && !Privacy.isHarmless(word));
        return secret ? "" : Shell.line(words);
    }
}
