package merge2048.results.format;

import static merge2048.results.Fixtures.HEADER;
import static merge2048.results.Fixtures.STOCK;
import static merge2048.results.Fixtures.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ResultReaderTest {
    private static final String JSON = """
            [
              {"benchmark": "x.Game.step", "mode": "avgt", "threads": 1, "jdkVersion": "17", "jvmArgs": ["-Xmx1g"],
               "params": {"kernel": "a"},
               "primaryMetric": {"score": 2.5, "scoreError": "NaN", "scoreUnit": "ns/op", "rawData": [[1, 3], [3, 3]]}},
              {"benchmark": "x.Game.step", "mode": "sample", "threads": 1,
               "primaryMetric": {"score": 25, "scoreError": 1, "scoreUnit": "ns/op",
                                 "rawDataHistogram": [[[[10, 1], [20, 1]], [[35, 2]]]]}}
            ]
            """;

    static Stream<String> sameTable() {
        String semicolons = STOCK.replace(',', ';');
        return Stream.of(
                "\uFEFF" + STOCK.replace("\r\n", "\n").strip(),
                semicolons,
                STOCK.replace(',', '\t').replace("\"", ""),
                "sep=;\n" + semicolons.replaceAll("(\\d)\\.(\\d)", "$1,$2"),
                STOCK.replaceAll("(\\d+)\\.(\\d{6})", "\"$1,$2\""),
                semicolons
                        .replace("1250.500000", "1.250,5")
                        .replace("2501.000000", "2.501")
                        .replaceAll("(\\d)\\.(\\d{6})", "$1,$2"),
                STOCK.replace("1250.500000", "\"1,250.50\"")
                        .replace("2501.000000", "2.501E+03")
                        .replace(",20,", ",20.0,"),
                STOCK.replace("1250.500000", "\u0661\u0662\u0665\u0660\u066b\u0665")
                        .replace(",20,", ",\u0662\u0660,"),
                STOCK.replace("1250.", "\uff11250\uff0e").replace("(99.9%)", "\uff0899.9%\uff09"),
                STOCK.replace(HEADER, HEADER.toUpperCase(Locale.ROOT)).replace("avgt", "AVGT"),
                STOCK.replaceAll("(?m)^(\"[\\w.]+\"),(.*)$", "$2, $1 "),
                "[draft] Benchmark results, with the score of each,,\r\n,,,\r\n"
                        + STOCK.replace("fast\r\n", "fast\r\n,,,,\r\n\r\n"),
                STOCK + "Total,,2,50,3751.5,42.75,,40,\r\n",
                STOCK + "Total,,2,50,,,,40,\r\n",
                "Ours:\n\n```csv\n" + STOCK + "```\nFast, as you see.\n");
    }

    @ParameterizedTest
    @MethodSource("sameTable")
    void readsASpreadsheetsCopyAsTheOriginal(String text) {
        assertThat(read(text).results()).isEqualTo(read(STOCK).results());
        assertThat(read(text).results()).map(row -> row.score().value()).containsExactly(1250.5, 2501.0);
    }

    static Stream<Arguments> refusals() {
        String ours = Fixtures.resource("format-1.csv");
        return Stream.of(
                arguments(" \n", "line 1: no results: the file is empty"),
                arguments(HEADER, "line 1: no results: the table is empty"),
                arguments("[]\ndone", "line 2: the JSON is malformed: text follows its list"),
                arguments("a,b\n1,2\n", "line 1: not a JMH result"),
                arguments("PK\3\4\0", "line 1: binary data"),
                arguments(STOCK.replace("\"Unit\"", "Units"), "line 1: the column Unit is missing"),
                arguments(STOCK.replace("\"Mode\"", "Score"), "line 1: ambiguous: two columns"),
                arguments(STOCK.substring(0, STOCK.indexOf("30.5")), "line 3: the row is cut off"),
                arguments(STOCK.substring(0, STOCK.indexOf("slow")), "line 3: the row is cut off"),
                arguments(STOCK + "\"x.Ga", "line 4: a quote is never closed"),
                arguments(STOCK.replace("2501.0", "0.0"), "line 3: the score is rounded to zero in us/op"),
                arguments(STOCK.replace("2501.000000", "0.000002"), "line 3: the score is rounded to one digit"),
                arguments(STOCK.replace("2501.0", "-1.0"), "line 3: the score -1.0 is not a measurement"),
                arguments(STOCK.replace("2501.0", "x"), "line 3: Score is 'x00000', not a number"),
                arguments(STOCK.replace("2501.0", "2501,0"), "line 3: 10 cells under 9 headings"),
                arguments(STOCK.replace("slow", "fast"), "line 3: ambiguous: 'fast' already has this job on line 2"),
                arguments(STOCK.replace("avgt", "all"), "line 2: the mode 'all' is none of"),
                arguments(STOCK.replace("us/op", "ops/s"), "line 2: 'ops/s' is no unit of mode avgt"),
                arguments(
                        HEADER.replace(',', ';') + "x.y;avgt;1;5;1.234;NaN;us/op;1;a\n",
                        "line 2: Score '1.234' is ambiguous"),
                arguments(ours.substring(0, ours.length() - 5), "line 8: the status is 'compl'"),
                arguments(ours.replace("uniform,1,", "uniform,9,"), "line 2: format version 9 is unknown"),
                arguments(JSON.substring(0, JSON.indexOf("rawDataH")), "line 7: the JSON is cut off"),
                arguments(JSON + "[]", "line 9: the JSON is malformed"),
                arguments(
                        JSON.replace("\"mode\": \"sample\",", ""),
                        "line 5: not a JMH result: the entry that starts here has no \"mode\""),
                arguments("[".repeat(100_000), "line 1: the JSON is cut off"),
                arguments("{}", "line 1: not a JMH result"),
                arguments("[]", "line 1: no results"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void namesTheCauseAndTheLine(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("f, " + message);
    }

    @Test
    void namesKeepTheirLetters() {
        assertThat(read(STOCK.replace("fast", "Z\u00e4hler").replace("slow", "x\u00b2"))
                        .results())
                .map(Result::contestant)
                .containsExactly("Z\u00e4hler", "x\u00b2");
    }

    @Test
    void readsForksFromJson() {
        Run file = read(JSON);
        assertThat(file.results().get(0).forks()).extracting(Fork::score).containsExactly(2.0, 3.0);
        assertThat(file.results().get(1).forks()).containsExactly(Fork.of(0, 25, List.of(15.0, 35.0)));
        assertThat(file.results()).extracting(Result::contestant).containsExactly("a", "step");
        assertThat(file.results().get(0).conditions().facts())
                .containsEntry(Fact.JDK, "17")
                .containsEntry(Fact.FLAGS, "-Xmx1g");
        assertThat(file.history().inRounds()).isFalse();
    }

    @Property(tries = 1500, seed = "3")
    @net.jqwik.api.Tag("slow")
    void mangledFilesGiveAReportOrOneClearLine(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(List.of(
                        STOCK,
                        JSON,
                        OtherToolsTest.LOG,
                        Fixtures.resource("format-1.json"),
                        Fixtures.resource("format-2.json"),
                        Fixtures.resource("format-2.csv"),
                        Fixtures.resource("format-5.csv"),
                        Fixtures.resource("format-5.json"),
                        Fixtures.resource("format-1.csv").lines().limit(3).reduce("", (a, b) -> a + b + "\n"))
                .get(random.nextInt(9)));
        List<String> junk = List.of(
                "",
                "",
                "\n",
                ",",
                ";",
                "\"",
                "0",
                "-",
                ".",
                "e99",
                "9999999999",
                "NaN",
                "null",
                "[",
                "]",
                "[]",
                "{}",
                ":");
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(random.nextInt(12) + 1), junk.get(random.nextInt(junk.size())));
        }
        try {
            Run mangled = read(text.toString());
            Analysis analysis = Analysis.of(List.of(mangled, mangled, read(STOCK), read(STOCK)), null);
            assertThat(ReportFormat.values()[random.nextInt(5)].render(analysis))
                    .contains("fast");
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).matches("(?s)f, line \\d+: .+");
        }
    }

    @Test
    void zerosThatFillUpACellArePassedOver() {
        assertThat(Fixtures.read(STOCK.replace("fast", "fast\0\0")).results())
                .map(Result::contestant)
                .containsExactly("fast", "slow");
    }
}
