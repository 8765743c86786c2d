package merge2048.results.format;

import static merge2048.results.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import merge2048.results.Fixtures;
import merge2048.results.LabelledScore;
import merge2048.results.Result;
import merge2048.results.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Results as other people have them: JMH's text table, and the files of tools that imitate JMH. */
class OtherToolsTest {
    static final String TABLE = """
            Benchmark                     (input)  (wordLength)  Mode  Cnt     Score    Error   Units
            Text.split                 two  words             8  avgt   15     1.250 \u00b1  0.010   us/op
            Text.split:gc.count        two  words             8  avgt   15    96.000 \u00b1  0.001  counts
            Text.scan                         N/A             8  avgt       2501.500            us/op
            """;

    static final String LOG =
            "# JMH version: 1.37\n# Benchmark mode: Average time, time/op\nIteration   1: 1.249 us/op\n\n"
                    + "Result \"x.Text.split\":\n  1.250 \u00b1(99.9%) 0.010 us/op [Average]\n\n" + TABLE
                    + "\nBenchmark result is saved to a.txt\nModule sample ..... SUCCESS\n";

    private static final String MARKDOWN = """
            | Benchmark | (input) | (wordLength) | Mode | Cnt | Score | Error | Units |
            |:--|--|--|--|--:|--:|--:|--|
            | Text.split | two  words | 8 | avgt | 15 | 1.250 | \u00b1 0.010 | us/op |
            | Text.split:gc.count | two  words | 8 | avgt | 15 | 96.000 | \u00b1 0.001 | counts |
            | Text.scan | N/A | 8 | avgt | | 2501.500 | | us/op |
            """;

    static Stream<String> sameTable() {
        return Stream.of(
                MARKDOWN,
                "## Timings\n\n" + MARKDOWN + "\nAs you see, splitting wins.\n",
                MARKDOWN.replace("\u00b1 ", ""),
                MARKDOWN.replaceAll("(?m)^\\| ?| ?\\|$", ""),
                MARKDOWN.replaceAll("Benchmark|Cnt|Score|1\\.250", "**$0**").replace("Text.scan", "`Text.scan`"),
                MARKDOWN.replace(" | Error", "").replace("| \u00b1", "\u00b1").replace("2501.500 |", "2501.500"),
                TABLE,
                LOG,
                LOG.replace("\n", "\r\n"),
                LOG.replaceAll("(?m)^", "[info] "),
                LOG.replaceAll("(?m)^", "2026-01-05T10:00:00.1234567Z "),
                LOG.replaceAll("(?m)^.+$", "\u001b[0m$0\u001b[0m"),
                "```\n" + TABLE.indent(4) + "```\n",
                TABLE.replaceAll("(\\d)\\.(\\d)", "$1,$2"),
                TABLE.replace("1.250", "\u0661\u066b\u0662\u0665\u0660"),
                TABLE.replace("\u00b1", "?"),
                TABLE.replace("\u00b1", "\ufffd").replace("us/op", "\u00b5s/op"),
                "* " + TABLE,
                TABLE.replace("\u00b1", "\u00c2\u00b1"),
                TABLE.replace("96.000 \u00b1  0.001", "\u2248 10\u207b\u2074"));
    }

    @ParameterizedTest
    @MethodSource("sameTable")
    void readsTheTextTable(String text) {
        assertThat(read(text).results())
                .map(row -> row.contestant() + " " + row.job().settings() + " "
                        + row.score().samples() + " " + row.score().value() + " "
                        + row.score().error() + " " + row.labelledScores().size())
                .containsExactly(
                        "split input=two  words wordLength=8 15 1.25 0.01 1", "scan wordLength=8 1 2501.5 NaN 0");
    }

    @Test
    void saysWhatIsWrongWithATextTable() {
        assertThatThrownBy(() -> read(TABLE.substring(0, TABLE.indexOf("2501"))))
                .hasMessage("f, line 4: the row is cut off, or not as JMH prints it");
        assertThatThrownBy(() -> read(TABLE.replace("2501.500", "\u2248 10\u207b\u2074")))
                .hasMessageContaining("line 4: the score is rounded to a power of ten");
        assertThatThrownBy(() -> read(TABLE.replace("2501.500", "0.002")))
                .hasMessageContaining("line 4: the score is rounded to one digit");
        assertThatThrownBy(() -> read(TABLE + TABLE))
                .hasMessage("f, line 6: ambiguous: 'split' already has this job on line 2");
    }

    @Test
    void readsEveryTableWhateverItsForm() {
        String fenced = "```csv\n" + Fixtures.STOCK + "```\nAnd then:\n";
        String otherColumns = "Score,Benchmark,Mode,Threads,Samples,Unit\n7,x.Other.run,avgt,1,5,us/op\n";
        Run run = read(fenced + TABLE + Fixtures.STOCK.replace(",20,", ",8,") + otherColumns);
        assertThat(run.results())
                .map(Result::contestant)
                .containsExactly("fast", "slow", "split", "scan", "fast", "slow", "run");
        assertThat(run.doubts()).isEmpty();
    }

    @Test
    void aWholeNumberIsTheSameWithDecimals() {
        String entry = """
                [{"benchmark": "x.Sum.fold", "mode": "avgt", "measurementBatchSize": %s, "params": {"n": %s},
                  "primaryMetric": {"score": 50, "scoreUnit": "ns/op"}}]""";
        assertThat(read(entry.formatted("1.0", "20.0")).results().get(0).job().settings())
                .isEqualTo("n=20");
        assertThat(read(entry.formatted("5.0", "2.5")).results().get(0).job().settings())
                .isEqualTo("batchSize=5 n=2.5");
    }

    @Test
    void takesSecondsSpeltOutAndNoThreads() {
        Result json = read("""
                [{"benchmark": "x.Sum.fold", "mode": "thrpt", "primaryMetric": {"score": 50, "scoreUnit": "ops/sec"}}]
                """).results().get(0);
        assertThat(json.job().threads()).isEqualTo(1);
        assertThat(json.unit().toNanos(json.score().value())).isEqualTo(2e7);
        assertThat(read(Fixtures.STOCK.replace("us/op", "sec/op"))
                        .results()
                        .get(0)
                        .unit()
                        .nanos())
                .isEqualTo(1e9);
    }

    @Test
    void anyParameterCanNameTheContestants() {
        String text = Fixtures.STOCK.replace("Param: kernel", "Param: jsonLibrary");
        assertThat(read(text).results())
                .map(row -> row.job().settings())
                .containsExactly("jsonLibrary=fast size=20", "jsonLibrary=slow size=20");
        assertThat(ResultReader.parse("f", text, "jsonlibrary").run().results())
                .map(Result::contestant)
                .containsExactly("fast", "slow");
    }

    @Test
    void aCounterThatJmhCallsInfiniteIsNoReasonToRefuse() {
        Run run = read("""
                [{"benchmark": "x.Sum.fold", "mode": "avgt", "primaryMetric": {"score": 5, "scoreUnit": "ns/op"},
                  "secondaryMetrics": {
                    "misses": {"score": "+INF", "scoreError": "NaN", "scoreUnit": "ns/op", "rawData": [["+INF", "-INF"]]}}}]
                """);
        assertThat(run.results().get(0).score().value()).isEqualTo(5);
        assertThat(run.results().get(0).labelledScores())
                .map(LabelledScore::score)
                .containsExactly(Double.POSITIVE_INFINITY);
    }

    @Test
    void aVersionNumberThatNamesAContestantStaysAsItWasTyped() {
        String text = Fixtures.STOCK.replace("fast", "1.0").replace("slow", "2.00");
        assertThat(read(text).results()).map(Result::contestant).containsExactly("1.0", "2.00");
        assertThat(ResultReader.parse("f", text.replace("kernel", "version"), "version")
                        .run()
                        .results())
                .map(Result::contestant)
                .containsExactly("1.0", "2.00");
    }

    @Test
    void aBatchSizeMakesAnotherJob() {
        String entry = """
                {"benchmark": "x.A.b", "mode": "avgt", "measurementBatchSize": %d, "primaryMetric": {"score": 5, "scoreUnit": "s/op"}}""";
        assertThat(read("[" + entry.formatted(1) + "," + entry.formatted(10) + "]")
                        .results())
                .map(row -> row.job().settings())
                .containsExactly("", "batchSize=10");
    }

    @Test
    void findsTheBytesUnderTheirOldAndNewLabels() {
        for (String label : List.of("gc.alloc.rate.norm", "\u00b7gc.alloc.rate.norm")) {
            Run file = read(
                    Fixtures.STOCK + "\"x.Game.step:" + label + "\",\"avgt\",1,3,24.000000,NaN,\"B/op\",20,slow\r\n");
            assertThat(file.results())
                    .map(Result::bytesPerOperation)
                    .containsExactly(OptionalDouble.empty(), OptionalDouble.of(24));
        }
    }
}
