package merge2048.results.files;

import static org.openjdk.jmh.results.format.ResultFormatType.CSV;
import static org.openjdk.jmh.results.format.ResultFormatType.JSON;
import static org.openjdk.jmh.results.format.ResultFormatType.LATEX;
import static org.openjdk.jmh.results.format.ResultFormatType.SCSV;
import static org.openjdk.jmh.results.format.ResultFormatType.TEXT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.TextFile;
import merge2048.results.Job;
import merge2048.results.Run;
import merge2048.results.format.ResultFile;
import merge2048.results.format.ResultReader;
import merge2048.results.format.ResultWriter;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * The files that a run is saved in: the one that {@code -rff} names, or else those under {@code results/} by a name not
 * yet taken.
 *
 * @param byFormat the result files; a report calls the run by the name of the first
 * @param page the HTML report, or null if nothing is saved under {@code results/}
 */
public record RunFiles(
        Map<ResultFormatType, Output> byFormat, @Nullable Output page) {
    private static final Path FOLDER = Path.of("results");

    /** Such as {@code 2030-01-02-030405.csv}, or with {@code -2} before the dot if that was taken. */
    private static final String OUR_NAME = "\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?\\.\\w+";

    private static final String PAGE = "html";

    /** Chooses the files. One that cannot be written is refused here, before the run has taken any time. */
    public static RunFiles of(@Nullable Path named, ResultFormatType format, @Nullable Run continued) {
        if (continued != null && (named == null || areSame(named, Path.of(continued.name())))) {
            return continuing(Path.of(continued.name()));
        }
        Map<ResultFormatType, Output> files = new LinkedHashMap<>();
        Output page = null;
        boolean omitsForkScores = format == TEXT || format == LATEX;
        if (named == null || omitsForkScores) { // so that the run is saved whole too
            Path fresh = freshName();
            Stream.of(CSV, format)
                    .forEach(each -> files.put(each, Output.at(beside(fresh, each.name()), FileKind.RUN)));
            page = Output.at(beside(fresh, PAGE), FileKind.REPORT);
        }
        if (named != null) {
            files.put(format, named(named, format, continued)); // in place of the fresh name for that format
        }
        return new RunFiles(files, page);
    }

    /**
     * A run that goes on from {@code a.partial.csv} to replace {@code a.csv} stays in that file until then, unless the
     * user has added to it.
     */
    private static Output named(Path named, ResultFormatType format, @Nullable Run continued) {
        Output output = Output.at(named, FileKind.RUN);
        if (continued == null || !(output instanceof OutputFile file)) {
            return output;
        }
        Path partial = Path.of(continued.name());
        if (!file.hasPendingName(partial)) {
            return output;
        }
        ResultFile read = read(partial);
        return read.format() == format && read.firstAddition().isEmpty() ? new OutputFile(named, partial) : output;
    }

    /** The file of the same name with another ending. */
    private static Path beside(Path file, String ending) {
        String name = String.valueOf(file.getFileName());
        String stem = name.substring(0, name.lastIndexOf('.') + 1);
        return file.resolveSibling(stem + ending.toLowerCase(Locale.ROOT));
    }

    public static boolean areSame(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException e) {
            return false; // one of the two does not exist
        }
    }

    /** Reads a run that is to get more rounds. */
    public static Run readToContinue(String file) {
        Run run = read(Path.of(file)).run();
        if (!run.continuable()) {
            throw new BadInputException(
                    "cannot continue " + file + ": it is cut off, of an older format, or timed by JMH itself");
        }
        return run;
    }

    /** The file of a run that is continued, and, if we chose its name, its siblings with the other endings. */
    static RunFiles continuing(Path file) {
        boolean namedByUs = String.valueOf(file.getFileName()).matches(OUR_NAME);
        List<Path> all = new ArrayList<>(List.of(file));
        if (namedByUs) {
            Stream.of(CSV, SCSV, JSON)
                    .map(format -> beside(file, format.name()))
                    .filter(Files::exists)
                    .forEach(all::add);
        }
        Map<ResultFormatType, Output> files = new LinkedHashMap<>();
        all.forEach(each -> files.putIfAbsent(checkedFormatOf(each), Output.at(each, FileKind.RUN)));
        Path page = beside(file, PAGE);
        return new RunFiles(files, namedByUs && Files.exists(page) ? Output.at(page, FileKind.REPORT) : null);
    }

    /**
     * Returns the format of a file that is to be written anew. Refuses it if that would drop something that the user
     * has added.
     */
    private static ResultFormatType checkedFormatOf(Path file) {
        ResultFile read = read(file);
        if (read.firstAddition().isPresent()) {
            throw new BadInputException(
                    "cannot continue " + file + ": line " + read.firstAddition().get() + " holds something of yours,"
                            + " which would be lost; remove it, or save to another file with -rff");
        }
        return read.format();
    }

    private static ResultFile read(Path file) {
        return ResultReader.parse(file.toString(), TextFile.read(file.toString()), Job.KERNEL);
    }

    /** The file that holds the run at this stage. */
    public String name(Output.Stage stage) {
        return byFormat.values().iterator().next().place(stage).toString();
    }

    /** Returns where the run now is. */
    public List<Path> save(Analysis analysis, Map<String, RunResult> jmhResults, Output.Stage stage) {
        List<Path> places = new ArrayList<>();
        byFormat.forEach((format, file) -> {
            file.save(ResultWriter.write(format, analysis, jmhResults), stage);
            places.add(file.place(stage));
        });
        if (page != null) {
            Analysis toShare = Analysis.of(PageNames.of(analysis.runs()), analysis.baseline());
            page.save(ReportFormat.HTML.render(toShare), stage);
            places.add(page.place(stage));
        }
        return places;
    }

    private static Path freshName() {
        String now = String.format(Locale.ROOT, "%tF-%<tH%<tM%<tS", LocalDateTime.now(ZoneId.systemDefault()));
        if (!FOLDER.toFile().mkdir() && !Files.isDirectory(FOLDER)) {
            throw new BadInputException("cannot make the folder " + FOLDER + "; name a file with -rff");
        }
        for (int n = 1; ; n++) {
            Path csv = FOLDER.resolve(now + (n == 1 ? "" : "-" + n) + ".csv");
            if (!Files.exists(csv)) {
                return csv;
            }
        }
    }
}
