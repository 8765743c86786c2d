package merge2048.results.files;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;
import merge2048.input.TextFile;
import merge2048.results.Job;
import merge2048.results.ResultReader;
import merge2048.results.Run;
import merge2048.results.stats.Analysis;
import org.jspecify.annotations.Nullable;

/**
 * The files that a run is saved in: the one that {@code -rff} names, or else those under {@code results/} by a name not
 * yet taken.
 *
 * @param byFormat the first is the one that reports name
 */
public record RunFiles(Map<Format, OutputFile> byFormat) {
    private static final Path FOLDER = Path.of("results");
    private static final Pattern OUR_NAME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?\\.\\w+");

    /** JMH's formats, and our page. */
    public enum Format {
        CSV,
        SCSV,
        JSON,
        TEXT,
        LATEX,
        HTML;

        private OutputFile at(Path path) {
            return OutputFile.at(path, this == HTML ? FileKind.REPORT : FileKind.RUN);
        }

        /** A file that is written anew from the run in it. That must drop nothing that its user has added. */
        private OutputFile toRewrite(Path path) {
            if (this != HTML) {
                String content = TextFile.read(path.toString());
                Run run = ResultReader.parse(path.toString(), content, Job.KERNEL);
                OptionalInt line = Additions.firstLine(content, render(Analysis.of(List.of(run), null), Map.of()));
                if (line.isPresent()) {
                    throw new BadInputException("cannot continue " + path + ": line " + line.getAsInt() + " holds"
                            + " something of yours, which would be lost; remove it, or save to another file with -rff");
                }
            }
            return at(path);
        }

        private String ending() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** One run in one of the three formats that hold its forks. See {@link ResultWriter#json} for {@code known}. */
        public String render(Analysis analysis, Map<String, JsonObject> known) {
            return this == JSON
                    ? ResultWriter.json(analysis, known)
                    : ResultWriter.csv(analysis, this == SCSV ? ';' : ',');
        }

        /** The format of a file of ours that has this content. */
        static Format of(String content) {
            return content.strip().matches("(?s)\\[\\s*\\{.*")
                    ? JSON
                    : content.matches("(?is).*Benchmark\"?;.*") ? SCSV : CSV;
        }
    }

    /** Refuses now what could not be written later. */
    public static RunFiles of(@Nullable Path named, Format format) {
        Map<Format, OutputFile> files = new LinkedHashMap<>();
        if (named == null || format == Format.TEXT || format == Format.LATEX) { // those two lack the forks
            String stem = freshStem();
            for (Format each : List.of(Format.CSV, Format.HTML, format)) {
                files.put(each, each.at(FOLDER.resolve(stem + each.ending())));
            }
        }
        if (named != null) {
            files.put(format, format.at(named));
        }
        return new RunFiles(files);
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
        if (!run.doubts().isEmpty()) {
            throw new BadInputException(
                    "cannot continue " + file + ": " + run.doubts().get(0));
        }
        if (run.format() != Run.FORMAT || !run.history().inRounds()) {
            throw new BadInputException("cannot continue " + file + ": it is not one run of this release's runner");
        }
        return run;
    }

    /** The file of a run that is continued, and those that the run saved with it under a name of ours. */
    public static RunFiles continuing(Path file) {
        Format format = Format.of(TextFile.read(file.toString()));
        Map<Format, OutputFile> files = new LinkedHashMap<>(Map.of(format, format.toRewrite(file)));
        String name = String.valueOf(file.getFileName());
        for (Format other : List.of(Format.CSV, Format.SCSV, Format.JSON, Format.HTML)) {
            Path sibling = file.resolveSibling(name.replaceFirst("\\w+$", other.ending()));
            if (OUR_NAME.matcher(name).matches() && other != format && !sibling.equals(file) && Files.exists(sibling)) {
                files.put(other, other.toRewrite(sibling));
            }
        }
        return new RunFiles(files);
    }

    /** The file that holds the run, once it has or has not finished. */
    public String name(boolean finished) {
        OutputFile first = byFormat.values().iterator().next();
        return (finished ? first.path() : first.pending()).toString();
    }

    /** Saves an unfinished run, or a finished one in place of any old files. Returns the files' names. */
    public String save(Function<Format, Optional<String>> content, boolean finished) {
        List<String> saved = new ArrayList<>();
        byFormat.forEach((format, file) -> content.apply(format)
                .ifPresent(text -> saved.add(file.save(text, finished).toString())));
        return String.join(", ", saved);
    }

    private static String freshStem() {
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        try {
            Path folder = Files.isDirectory(FOLDER) ? FOLDER : Files.createDirectory(FOLDER);
            for (int n = 1; ; n++) {
                String stem = now + (n == 1 ? "" : "-" + n) + ".";
                if (Stream.of(Format.values()).noneMatch(each -> Files.exists(folder.resolve(stem + each.ending())))) {
                    return stem;
                }
            }
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("cannot write to " + FOLDER + ": it is not a folder; name a file with -rff");
        } catch (IOException e) {
            throw FileErrors.cannot("write to", FOLDER, e);
        }
    }
}
