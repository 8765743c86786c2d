package merge2048.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;
import merge2048.jmh.JmhResults;
import merge2048.results.OutputFile;
import merge2048.results.SavedRow;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.Options;

/** Where a run is saved: in the file that {@code -rff} names, or else under {@code results/} by a name not yet taken. */
record Destination(
        Map<ResultFormatType, OutputFile> files, @Nullable OutputFile page) {
    private static final Path FOLDER = Path.of("results");

    /** Refuses now what could not be written later, or would replace one of the run's inputs. */
    static Destination of(Options options, List<Path> inputs) {
        ResultFormatType format = options.getResultFormat().orElse(ResultFormatType.CSV);
        Map<ResultFormatType, OutputFile> files = new EnumMap<>(ResultFormatType.class);
        if (options.getResult().hasValue()) {
            files.put(format, OutputFile.at(Path.of(options.getResult().get()), inputs));
            if (format != ResultFormatType.TEXT && format != ResultFormatType.LATEX) { // those two lack the forks
                return new Destination(files, null);
            }
        }
        String stem = freshStem();
        for (ResultFormatType type : List.of(ResultFormatType.CSV, format)) {
            files.computeIfAbsent(
                    type, key -> OutputFile.at(FOLDER.resolve(stem + type.name().toLowerCase(Locale.ROOT)), inputs));
        }
        return new Destination(files, OutputFile.at(FOLDER.resolve(stem + "html"), inputs));
    }

    /** Where a continued run is saved: in the file itself, and in its companions under {@code results/} if we named it. */
    static Destination continuing(Path file, String content, Options options, List<Path> inputs) {
        if (options.getResult().hasValue()) {
            return of(options, inputs);
        }
        Map<ResultFormatType, OutputFile> files = new EnumMap<>(ResultFormatType.class);
        OutputFile page = null;
        String name = String.valueOf(file.getFileName());
        if (name.matches("\\d{4}-\\d\\d-\\d\\d-\\d{6}(-\\d+)?\\.\\w+")) {
            String stem = name.substring(0, name.indexOf('.') + 1);
            page = OutputFile.at(file.resolveSibling(stem + "html"), inputs);
            for (ResultFormatType type :
                    List.of(ResultFormatType.CSV, options.getResultFormat().orElse(ResultFormatType.CSV))) {
                files.put(
                        type,
                        OutputFile.at(file.resolveSibling(stem + type.name().toLowerCase(Locale.ROOT)), inputs));
            }
        }
        ResultFormatType format = content.strip().endsWith("]")
                ? ResultFormatType.JSON
                : content.contains("Benchmark;") ? ResultFormatType.SCSV : ResultFormatType.CSV;
        files.put(format, OutputFile.at(file, inputs));
        return new Destination(files, page);
    }

    /** JMH goes by {@code -rf} alone, and so do we; but a name that promises another format gets a word. */
    Optional<String> misnamed() {
        return files.entrySet().stream()
                .filter(file -> file.getKey() == ResultFormatType.CSV
                        && file.getValue().path().toString().matches("(?i).*\\.json"))
                .map(file -> file.getValue().path() + " will hold CSV; add -rf json for JSON")
                .findFirst();
    }

    void save(List<SavedRow> rows, JmhResults jmh) {
        files.forEach((format, file) -> file.write(jmh.render(format, rows)));
    }

    void savePage(Analysis analysis) {
        if (page != null) {
            page.write(ReportFormat.HTML.render(analysis));
        }
    }

    /** The name that reports give the run. */
    String name() {
        return files.getOrDefault(
                        ResultFormatType.CSV, files.values().iterator().next())
                .path()
                .toString();
    }

    String paths(boolean withPage) {
        return Stream.concat(files.values().stream(), Stream.ofNullable(withPage ? page : null))
                .map(file -> file.path().toString())
                .collect(Collectors.joining(", "));
    }

    private static String freshStem() {
        String now = LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT));
        try (Stream<Path> listing = Files.list(Files.isDirectory(FOLDER) ? FOLDER : Files.createDirectory(FOLDER))) {
            List<String> taken =
                    listing.map(file -> String.valueOf(file.getFileName())).toList();
            return Stream.iterate(1, n -> n + 1)
                    .map(n -> now + (n == 1 ? "" : "-" + n) + ".")
                    .filter(stem -> taken.stream().noneMatch(name -> name.startsWith(stem)))
                    .findFirst()
                    .orElseThrow();
        } catch (FileAlreadyExistsException e) {
            throw new BadInputException("cannot write to " + FOLDER + ": it is not a folder; name a file with -rff");
        } catch (IOException e) {
            throw FileErrors.cannot("write to", FOLDER, e);
        }
    }
}
