package merge2048.results.files;

import static java.util.stream.Collectors.joining;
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
import merge2048.results.Privacy;
import merge2048.results.ResultReader;
import merge2048.results.Run;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;

/**
 * The files that a run is saved in: the one that {@code -rff} names, or else those under {@code results/} by a name not
 * yet taken.
 *
 * @param byFormat the first is the one that reports name
 * @param page null where the user named a file
 */
public record RunFiles(
        Map<ResultFormatType, OutputFile> byFormat,
        @Nullable OutputFile page) {
    private static final Path FOLDER = Path.of("results");
    private static final String OUR_NAME = "\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?\\.\\w+";
    private static final String PAGE = "html";

    /** Refuses now what could not be written later. */
    public static RunFiles of(@Nullable Path named, ResultFormatType format, @Nullable Run continued) {
        if (continued != null && (named == null || areSame(named, Path.of(continued.name())))) {
            return continuing(Path.of(continued.name()));
        }
        Map<ResultFormatType, OutputFile> files = new LinkedHashMap<>();
        OutputFile page = null;
        if (named == null || format == TEXT || format == LATEX) { // those two lack the forks
            Path fresh = freshName();
            Stream.of(CSV, format).forEach(each -> files.put(each, OutputFile.at(beside(fresh, each), FileKind.RUN)));
            page = OutputFile.at(beside(fresh, PAGE), FileKind.REPORT);
        }
        if (named != null) {
            files.put(format, OutputFile.at(named, FileKind.RUN));
        }
        return new RunFiles(files, page);
    }

    private static Path beside(Path file, Object ending) {
        String name = String.valueOf(file.getFileName());
        return file.resolveSibling(name.replaceFirst("\\w+$", ending.toString().toLowerCase(Locale.ROOT)));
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
        Run run = ResultReader.parse(file, TextFile.read(file), Job.KERNEL);
        if (run.format() != Run.FORMAT
                || !run.history().inRounds()
                || !run.doubts().isEmpty()) {
            throw new BadInputException(
                    "cannot continue " + file + ": it is cut off, of an older format, or timed by JMH itself");
        }
        return run;
    }

    /** The file of a run that is continued, and those that the run saved with it under a name of ours. */
    static RunFiles continuing(Path file) {
        boolean ours = String.valueOf(file.getFileName()).matches(OUR_NAME);
        Stream<Path> siblings = Stream.of(CSV, SCSV, JSON).map(format -> beside(file, format));
        Map<ResultFormatType, OutputFile> files = new LinkedHashMap<>();
        for (Path each : Stream.concat(Stream.of(file), siblings.filter(one -> ours && Files.exists(one)))
                .toList()) {
            files.putIfAbsent(formatToRewrite(each), OutputFile.at(each, FileKind.RUN));
        }
        Path page = beside(file, PAGE);
        return new RunFiles(files, ours && Files.exists(page) ? OutputFile.at(page, FileKind.REPORT) : null);
    }

    /** The file will be written anew from the run in it. That must drop nothing that its user has added. */
    private static ResultFormatType formatToRewrite(Path file) {
        String content = TextFile.read(file.toString());
        boolean json = content.strip().matches("(?s)\\[\\s*\\{.*");
        ResultFormatType format = json ? JSON : content.matches("(?is).*Benchmark\"?;.*") ? SCSV : CSV;
        Analysis analysis = Analysis.of(List.of(ResultReader.parse(file.toString(), content, Job.KERNEL)), null);
        Additions.firstLine(content, ResultWriter.write(format, analysis, Map.of()))
                .ifPresent(line -> {
                    throw new BadInputException(
                            "cannot continue " + file + ": line " + line + " holds something of yours,"
                                    + " which would be lost; remove it, or save to another file with -rff");
                });
        return format;
    }

    /** The file that holds the run, once it has or has not finished. */
    public String name(boolean finished) {
        OutputFile first = byFormat.values().iterator().next();
        return (finished ? first.path() : first.pending()).toString();
    }

    /** Saves an unfinished run, or a finished one in place of any old files. Returns the files' names. */
    public String save(Analysis analysis, Map<String, RunResult> byJmh, boolean finished) {
        List<Path> saved = new ArrayList<>();
        byFormat.forEach((format, file) -> saved.add(file.save(ResultWriter.write(format, analysis, byJmh), finished)));
        if (page != null) {
            Analysis shared = Analysis.of(Privacy.forPage(analysis.runs()), analysis.baseline());
            saved.add(page.save(ReportFormat.HTML.render(shared), finished));
        }
        return saved.stream().map(Path::toString).collect(joining(", "));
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
