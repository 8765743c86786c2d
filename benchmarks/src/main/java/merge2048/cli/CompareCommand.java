package merge2048.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import merge2048.board.BadInputException;
import merge2048.input.Names;
import merge2048.report.Format;
import merge2048.results.OutputFile;
import merge2048.results.Result;
import merge2048.results.ResultReader;
import merge2048.run.Terminal;
import merge2048.stats.Analysis;
import merge2048.stats.Change;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Rank the kernels in result files, and show what changed.",
        footer = "Example: java -jar benchmarks.jar compare a.csv b.csv --output report.html")
final class CompareCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Our results, or any JMH CSV, SCSV or JSON.")
    private final List<String> files = new ArrayList<>();

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "text, markdown, csv, html or svg. Default: by the ending of --output, or else text.")
    private @Nullable String format;

    @Option(names = "--output", paramLabel = "FILE", description = "Write here, not to standard output.")
    private @Nullable Path output;

    @Option(
            names = "--fail-if-slower",
            paramLabel = "PERCENT",
            description =
                    "Exit 1 if a kernel of the first file is missing from a later one, or that much slower in it.")
    private @Nullable String limit;

    @Override
    public Integer call() {
        Format form = format();
        if (limit != null && (files.size() < 2 || !limit.matches("\\d+(\\.\\d+)?%?"))) {
            throw new BadInputException("--fail-if-slower needs a percentage, such as 5, and two files or more");
        }
        OutputFile target = output == null
                ? null
                : OutputFile.at(output, files.stream().map(Path::of).toList());
        Analysis analysis = Analysis.of(files.stream().map(ResultReader::read).toList());
        analysis.warnings().forEach(Terminal::warn);
        if (target == null) {
            System.out.print(form.render(analysis));
        } else {
            target.write(form.render(analysis));
        }
        return limit == null ? 0 : gate(analysis, Double.parseDouble(limit.replace("%", "")));
    }

    private Format format() {
        if (format != null) {
            return Names.pick("format", format, Format.values());
        }
        return switch (String.valueOf(output).toLowerCase(Locale.ROOT).replaceFirst(".*\\.", ".")) {
            case ".md" -> Format.MARKDOWN;
            case ".csv" -> Format.CSV;
            case ".html", ".htm" -> Format.HTML;
            case ".svg" -> Format.SVG;
            default -> Format.TEXT;
        };
    }

    private static int gate(Analysis analysis, double percent) {
        List<String> failures = new ArrayList<>();
        analysis.missing().forEach(row -> failures.add(row.source() + " lacks " + describe(row.result())));
        for (Change change : analysis.changes()) {
            String slower = String.format(
                    Locale.ROOT,
                    "%s is %.1f%% slower in %s",
                    describe(change.result()),
                    100 * (change.ratio().value() - 1),
                    change.source());
            if (change.isRegression(percent)) {
                failures.add(slower);
            } else if (change.exceeds(percent)) {
                Terminal.warn(slower + ", but noise could explain that; run more rounds");
            }
        }
        failures.forEach(failure -> Terminal.say("error: " + failure));
        return failures.isEmpty() ? 0 : 1;
    }

    private static String describe(Result result) {
        return result.contestant() + " on " + result.job();
    }
}
