package merge2048.results.report;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.results.Conditions;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Unit;
import merge2048.results.stats.Analysis;
import merge2048.results.stats.JmhScore;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;

/**
 * Made-up runs of every kind, in every format. The rows' own verdicts are read from the CSV report, and no other format may
 * star, pick or call a kernel anything against them. Each job has kernels of its own, such as {@code k2s8} for size 8, so a
 * name in any sentence tells which rows it is about.
 */
class ConsistentReportsTest {
    /** A longer look: {@code -Dtrials=5000}. */
    private static final int TRIALS = Integer.getInteger("trials", 60);

    private static final String NAME = "k\\ds\\d";
    private static final String NAMES = "((?:" + NAME + "(?:, | and )?)+)";

    private final Random random = new Random(2048);
    private final Set<String> claimsSeen = new TreeSet<>();

    @Test
    void noFormatSaysAnythingAgainstARowsVerdict() {
        for (int trial = 0; trial < TRIALS; trial++) {
            Analysis analysis = madeUp();
            List<Map<String, String>> rows = Fixtures.csvRows(ReportFormat.CSV.render(analysis));
            for (ReportFormat format :
                    List.of(ReportFormat.TEXT, ReportFormat.MARKDOWN, ReportFormat.HTML, ReportFormat.SVG)) {
                String report = format.render(analysis);
                assertThat(report).doesNotContain("NaN", "Infinity", "null");
                new Claims(report, rows, "trial " + trial + "\n" + report).check();
            }
        }
        assertThat(claimsSeen)
                .containsExactlyInAnyOrder(
                        "pick",
                        "pick in all",
                        "pick of shared",
                        "win",
                        "tie",
                        "cold",
                        "star",
                        "bold",
                        "change",
                        "verdict",
                        "colour");
    }

    private Analysis madeUp() {
        int jobs = 1 + random.nextInt(3);
        Mode mode = random.nextInt(4) == 0 ? Mode.Throughput : Mode.AverageTime;
        double trouble = random.nextInt(3) / 2.0;
        List<Run> runs = new ArrayList<>();
        for (int file = random.nextInt(3); file >= 0; file--) {
            List<Result> rows = new ArrayList<>();
            double leftOut = random.nextDouble() < trouble ? 0.4 : 0;
            for (int size = 1; size <= jobs; size++) {
                Job job = new Job("x.Game.step", mode, 1, Map.of("size", "" + size));
                for (int kernel = 0; kernel < 4; kernel++) {
                    if (rows.isEmpty() || random.nextDouble() >= leftOut) {
                        rows.add(madeUpRow("k" + kernel + "s" + size, job, 100 << kernel, trouble));
                    }
                }
            }
            runs.add(new Run("file" + file, random.nextInt(4) == 0 ? Run.History.UNKNOWN : Fixtures.IN_ROUNDS, rows));
        }
        return Analysis.of(runs, random.nextInt(3) == 0 ? "k1s1" : null);
    }

    /** {@code trouble} goes from 0 to 1, and scales the chance that the row is tied, noisy, cold or failed. */
    private Result madeUpRow(String name, Job job, double usualTime, double trouble) {
        double time = random.nextDouble() < trouble / 3 ? 100 : usualTime; // 100 ties with the usual leader
        double noise = random.nextDouble() < trouble / 8 ? 0.5 : 0.02;
        Fork.WarmUp warmUp = new Fork.WarmUp(Double.NaN, random.nextDouble() < trouble / 8);
        Unit unit =
                Unit.named(job.mode() == Mode.Throughput ? "ops/s" : "us/op").orElseThrow();
        List<Fork> forks = IntStream.range(0, 1 + random.nextInt(8))
                .mapToObj(round -> {
                    double score = unit.fromNanos(1000 * time * Math.exp(noise * random.nextGaussian()));
                    return new Fork(round, score, List.of(score), warmUp, Double.NaN);
                })
                .toList();
        Result row = new Result(job, name, JmhScore.of(forks, unit), forks, List.of(), Conditions.UNKNOWN);
        return random.nextDouble() < trouble / 10 ? Fixtures.failed(row, "it hangs") : row;
    }

    /** What one report claims, held against the rows. */
    private final class Claims {
        private final String report;
        private final List<Map<String, String>> rows;
        private final String description;

        Claims(String report, List<Map<String, String>> rows, String description) {
            this.report = report;
            this.rows = rows;
            this.description = description;
        }

        void check() {
            String prose = report.replaceAll("\\s+", " ");
            some("pick", prose, "Pick (" + NAME + ")(?::| of)", has("verdict", "fastest"));
            some(
                    "win",
                    prose,
                    "(?<!, )(" + NAME + ") (?:is the fastest|wins) (?:where|in \\d|in every)",
                    has("verdict", "fastest"));
            some("tie", prose, NAMES + " cannot be told apart", has("verdict", "tied"));
            some("cold", prose, NAMES + " had not warmed up[;.]", has("verdict", "cold"));
            some("change", prose, "(" + NAME + ") is slower (?:\\(|in)", has("change_verdict", "slower"));
            some("change", prose, "(" + NAME + ") is faster (?:\\(|in)", has("change_verdict", "faster"));
            named(prose, "Pick (" + NAME + ") in").forEach(name -> {
                claimsSeen.add("pick in all");
                assertThat(rowsOf(name)).as(description).allMatch(has("verdict", "fastest"));
            });
            named(prose, "with a score in [\\w ]+, (" + NAME + ") is the fastest")
                    .forEach(name -> {
                        claimsSeen.add("pick of shared");
                        assertThat(rowsOf(name)).as(description).noneMatch(has("verdict", "failed"));
                    });
            checkMarks(report.replaceAll("</?t[rdh][^>]*>|[|\\\\]", " "));
        }

        /** Stars, bold labels, colours and the verdicts of tables. */
        private void checkMarks(String cells) {
            Predicate<Map<String, String>> leads =
                    has("verdict", "fastest").or(has("verdict", "tied").and(row -> !hasColdRival(row)));
            some("star", cells, "(?m)^ *(" + NAME + ") +\\*\\d", leads);
            some("bold", report, "class=\"c\\d bold\".*\n.*?>(" + NAME + ")<", leads);
            for (String verdict : List.of("slower", "faster", "no clear change")) {
                some("verdict", cells, "(?m)^ *(" + NAME + ") .*% +" + verdict, has("change_verdict", verdict));
                some(
                        "colour",
                        report,
                        "class=\"" + verdict + " bold\".*\n.*?>(" + NAME + ")<",
                        has("change_verdict", verdict));
            }
        }

        private boolean hasColdRival(Map<String, String> row) {
            return rows.stream()
                    .anyMatch(has("verdict", "cold")
                            .and(has("size", row.get("size")))
                            .and(has("file", row.get("file"))));
        }

        /** Each kernel that the pattern's group names must have a row that bears the claim out. */
        private void some(String claim, String text, String pattern, Predicate<Map<String, String>> bearsOut) {
            for (String name : named(text, pattern)) {
                claimsSeen.add(claim);
                assertThat(rowsOf(name))
                        .as("%s for %s in %s", claim, name, description)
                        .anyMatch(bearsOut);
            }
        }

        private Stream<Map<String, String>> rowsOf(String name) {
            return rows.stream().filter(has("kernel", name));
        }
    }

    private static Set<String> named(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .flatMap(match -> Pattern.compile(NAME).matcher(match.group(1)).results())
                .map(MatchResult::group)
                .collect(toSet());
    }

    private static Predicate<Map<String, String>> has(String column, String value) {
        return row -> row.get(column).equals(value);
    }
}
