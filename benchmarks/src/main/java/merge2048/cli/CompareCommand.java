package merge2048.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Choices;
import merge2048.input.TextFile;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.files.FileKind;
import merge2048.results.files.Output;
import merge2048.results.files.PageNames;
import merge2048.results.format.ResultReader;
import merge2048.results.report.Gate;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Rank the kernels in result files, and show what changed.",
        footer = "Example: java -jar benchmarks.jar compare a.csv b.csv --output report.html")
final class CompareCommand extends JarCommand {
    private static final Pattern PERCENTAGE = Pattern.compile("\\d+(\\.\\d+)?%?");

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Our results, or any JMH CSV, SCSV, JSON or text.")
    private List<String> files = new ArrayList<>();

    @Option(names = "--format", paramLabel = "NAME", description = "text, markdown, csv, html or svg.")
    private @Nullable String format;

    @Option(names = "--output", paramLabel = "FILE", description = "Write here. Its ending gives the default format.")
    private @Nullable Path output;

    @Option(names = "--baseline", paramLabel = "NAME", description = "Give ratios and changes against this kernel.")
    private @Nullable String baseline;

    @Option(names = "--by", paramLabel = "PARAM", description = "What names the contestants. Default: kernel.")
    private @Nullable String by;

    @Option(
            names = "--fail-if-slower",
            paramLabel = "PERCENT",
            description = "Exit 1 on such a loss: against the --baseline in one file, or against the first of several.")
    private @Nullable String limit;

    @Override
    int run(@Nullable SecondJvm secondJvm) {
        ReportFormat form = format();
        if (limit != null && !PERCENTAGE.matcher(limit).matches()) {
            throw new BadInputException("--fail-if-slower needs a percentage, such as 5, not '" + limit + "'");
        }
        if (limit != null && files.size() == 1 && baseline == null) {
            throw new BadInputException("--fail-if-slower needs a second file, or a --baseline");
        }
        Output target = output == null ? null : Output.at(output, FileKind.REPORT);
        List<Run> read = files.stream().map(this::read).toList();
        if (baseline != null) {
            for (Run run : read) { // each must have it, or else the gate would fall back to plain times
                baseline = asSpeltIn(
                        run, "baseline", baseline, run.results().stream().map(Result::contestant));
            }
        }
        String otherThanKernel = Job.KERNEL.equalsIgnoreCase(by) ? null : by;
        Analysis.Question question = new Analysis.Question(baseline, otherThanKernel, limit != null);
        Analysis analysis = Analysis.answering(question, form.isPage() ? PageNames.of(read) : read);
        analysis.warnings().forEach(Terminal::warn);
        if (target == null) {
            Terminal.print(form.render(analysis));
        } else {
            target.save(form.render(analysis), Output.Stage.FINISHED);
        }
        if (limit == null) {
            return 0;
        }
        List<String> failures = Gate.failures(analysis, Double.parseDouble(limit.replace("%", "")));
        failures.forEach(failure -> Terminal.say("error: " + failure));
        Terminal.say("--fail-if-slower " + limit + (failures.isEmpty() ? ": passed" : ": failed"));
        return failures.isEmpty() ? 0 : 1;
    }

    private Run read(String file) {
        String name = TextFile.name(file);
        String text = TextFile.read(file);
        if (by == null) {
            return ResultReader.parse(name, text, Job.KERNEL).run();
        }
        Run withAllParams = ResultReader.parse(name, text, null).run();
        Stream<String> params = withAllParams.results().stream().flatMap(row -> row.job().params().keySet().stream());
        return ResultReader.parse(name, text, asSpeltIn(withAllParams, "parameter", by, params))
                .run();
    }

    /** The name in the letter case that the run has it in. */
    private static String asSpeltIn(Run run, String what, String name, Stream<String> names) {
        List<String> choices = names.distinct().sorted().toList();
        return choices.stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        run.name() + " has no " + what + " '" + name + "'; choose from " + String.join(", ", choices)));
    }

    private ReportFormat format() {
        if (format != null) {
            return Choices.pick("format", format, ReportFormat.values());
        }
        String name = String.valueOf(output).toLowerCase(Locale.ROOT);
        return switch (name.substring(Math.max(name.lastIndexOf('.'), 0))) {
            case ".md", ".markdown" -> ReportFormat.MARKDOWN;
            case ".csv" -> ReportFormat.CSV;
            case ".html", ".htm" -> ReportFormat.HTML;
            case ".svg" -> ReportFormat.SVG;
            default -> ReportFormat.TEXT;
        };
    }
}
