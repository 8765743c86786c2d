package merge2048.results.format;

import static merge2048.results.Fixtures.read;
import static merge2048.results.Fixtures.resource;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.saved;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import merge2048.results.Conditions;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Fork;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.Score;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.results.format.ResultFormatType;

/** The fixtures stay for good: every later release must open them, whole. */
class SavedFormatsTest {
    @Test
    void opensFormatOne() {
        Predicate<Result> hasItsFacts =
                row -> List.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS).stream()
                        .noneMatch(fact -> row.fact(fact).isEmpty());
        Run file = read(resource("format-1.csv"));
        assertThat(file.history()).isEqualTo(new Run.History("2026-12-25T05:26:43Z", true, false, 0, true));
        assertThat(file.results())
                .hasSize(7)
                .allMatch(row -> row.forks().size() == 6)
                .allMatch(hasItsFacts);
        Result stack = file.results().get(0);
        assertThat(stack.fact(Fact.FLAGS)).isEqualTo("--add-modules=jdk.incubator.vector");
        assertThat(stack.forks().get(0)).isEqualTo(Fork.of(0, 2857.63, List.of(1978.05, 3058.26, 3128.78, 3265.41)));
        assertThat(stack.score()).isEqualTo(new Score(24, 3001.917990, 350.259651, stack.unit()));

        Run json = read(resource("format-1.json"));
        assertThat(json.history().inRounds()).isTrue();
        assertThat(json.results())
                .hasSize(2)
                .allMatch(row -> row.forks().size() == 2)
                .allMatch(hasItsFacts);
    }

    /** Written again, an old row still has every cell that today's format has a column for. Its score is the table's. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1.csv", "format-2.csv", "format-3.csv", "format-4.csv"})
    void losesNoCellOfAnOlderFormat(String name) {
        String old = resource(name);
        CellTable before = TableFinder.all(old, new Source("f")).get(0);
        CellTable after = TableFinder.all(saved(read(old), ResultFormatType.CSV), new Source("f"))
                .get(0);
        List<String> kept = before.header().cells().stream()
                .filter(heading -> !heading.matches("Format|Score|Ratio .*|Heat factors|Seconds per round"))
                .toList();
        assertThat(cells(after, kept)).containsExactlyInAnyOrderElementsOf(cells(before, kept));
    }

    private static List<List<String>> cells(CellTable table, List<String> headings) {
        return table.body().stream()
                .map(row -> headings.stream()
                        .map(heading -> row.cell(table.column(heading)))
                        .toList())
                .toList();
    }

    @Test
    void opensFormatTwo() {
        Run file = read(resource("format-2.csv"));
        assertThat(file.history().inRounds()).isTrue();
        assertThat(file.results())
                .map(row -> row.contestant() + " " + row.job().param(Job.RUNTIME) + " "
                        + row.forks().size() + " " + row.failed())
                .containsExactly(
                        "flag a 2 false",
                        "mine a 2 false",
                        "broken a 0 true",
                        "flag b 2 false",
                        "mine b 2 false",
                        "broken b 0 true");
        assertThat(file.results().get(1).fact(Fact.KERNEL_HASH)).matches("\\p{XDigit}{12}");
        assertThat(file.results().get(1).bytesPerOperation().orElseThrow()).isPositive();
    }

    /** Each is a run with a wrong kernel and -prof gc, which was then continued. */
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void opensFormatsThreeToFive(int format) {
        Run file = read(resource("format-" + format + ".csv"));
        assertThat(file.continuable()).isEqualTo(format == Column.FORMAT_VERSION);
        assertThat(file.history().continuations()).isEqualTo(1);
        assertThat(file.results())
                .map(row -> row.contestant() + " " + row.forks().size() + " " + row.failed())
                .containsExactly("flag 3 false", "mine 3 false", "broken 0 true");
        assertThat(file.results().get(1).bytesPerOperation().orElseThrow()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void theJsonSaysWhatTheCsvSays(int format) {
        Run json = read(resource("format-" + format + ".json"));
        Run csv = read(resource("format-" + format + ".csv"));
        assertThat(json.history()).isEqualTo(csv.history());
        Function<Result, List<Object>> content = row -> List.of(row.key(), row.unit(), row.forks(), row.conditions());
        assertThat(json.results().stream().map(content))
                .containsExactlyElementsOf(csv.results().stream().map(content).toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "JSON"})
    void todaysFormatIsWrittenAsItsFixture(ResultFormatType format) {
        String text = resource(format == ResultFormatType.CSV ? "format-5.csv" : "format-5.json");
        // The ends of an interval are left to the tests of the statistics.
        String ends = "(?<=\"Ratio (low|high)\": ).*|(?<=uniform,[\\d.]{1,9},)[\\d.]+,[\\d.]+|(?<=\"jmhVersion\": ).*";
        assertThat(saved(read(text), format).replaceAll(ends, "")).isEqualTo(text.replaceAll(ends, ""));
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "SCSV", "JSON"})
    void roundsColdForksBytesAndLabelsComeBack(ResultFormatType format) {
        List<Fork> forks = List.of(
                new Fork(0, 5, List.of(4.0, 6.0), new Fork.WarmUp(400, false), 0),
                new Fork(7, 9, List.of(9.0), new Fork.WarmUp(5000, true), 24.5));
        Result row = read(saved(run("f", Fixtures.on("17.0", row("1.0", Fixtures.job(4), forks))), format))
                .results()
                .get(0);
        assertThat(row.forks()).isEqualTo(forks);
        assertThat(List.of(row.contestant(), row.job().param(Job.RUNTIME))).containsExactly("1.0", "17.0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-2.csv", "format-3.csv"})
    void takesTheHeatFactorsOfOlderFormatsOutOfTheScores(String name) {
        List<Fork> plain = read(resource(name)).results().get(0).forks();
        List<Fork> scaled = read(resource(name).replace("],[1 1", "],[2 1"))
                .results()
                .get(0)
                .forks();
        assertThat(scaled)
                .map(Fork::score)
                .startsWith(plain.get(0).score() / 2, plain.get(1).score());
    }

    @Test
    void theJsonHasTheFieldsOfJmh() {
        Result row = Fixtures.with(steady("a", 4, 100), Fact.JDK, "17.0.2 Some VM");
        JsonObject entry = entry(row, "warm-up 4 x 250 ms then 3 x 150 ms");
        JsonObject byJmh = JsonParser.parseString(resource("format-1.json"))
                .getAsJsonArray()
                .get(0)
                .getAsJsonObject();
        assertThat(entry.keySet()).containsExactlyInAnyOrderElementsOf(byJmh.keySet());
        assertThat(entry.getAsJsonObject("primaryMetric").keySet())
                .isEqualTo(byJmh.getAsJsonObject("primaryMetric").keySet());
        assertThat(List.of(
                        "jdkVersion",
                        "vmName",
                        "forks",
                        "warmupIterations",
                        "warmupTime",
                        "measurementIterations",
                        "measurementTime"))
                .map(key -> entry.get(key).getAsString())
                .containsExactly("17.0.2", "Some VM", "6", "4", "250 ms", "3", "150 ms");
        JsonObject cold = entry(row, "warm-up 0 x one call then 1 x one call");
        assertThat(cold.get("measurementTime").getAsString()).isEqualTo("single-shot");
    }

    @Test
    void theJsonStatesTheWarmUpThatTookPlace() {
        List<Fork> forks = List.of(
                new Fork(0, 5, List.of(5.0), new Fork.WarmUp(400, false), 0),
                new Fork(1, 5, List.of(5.0), new Fork.WarmUp(600, false), 0));
        JsonObject entry = entry(row("a", Fixtures.job(4), forks), "warm-up until steady then 3 x 150 ms");
        assertThat(entry.get("warmupIterations").getAsInt()).isEqualTo(1);
        assertThat(entry.get("warmupTime").getAsString()).isEqualTo("500 ms");
    }

    private static JsonObject entry(Result timed, String pace) {
        Result row = timed.with(
                List.of(),
                Conditions.of(timed.conditions().facts(), PaceText.parse(pace).orElseThrow()));
        String json = ResultWriter.write(ResultFormatType.JSON, Analysis.of(List.of(run("f", row)), null), Map.of());
        return JsonParser.parseString(json).getAsJsonArray().get(0).getAsJsonObject();
    }

    @Test
    void aRowOfFormatOneThatFellBehindHasFailed() {
        String partial = resource("format-1.csv").replace("complete", "partial");
        assertThat(read(partial.replace(" 3273.09 2245.15]", "]")).results())
                .filteredOn(Result::failed)
                .map(Result::contestant)
                .containsExactly("stack");
        assertThat(read(partial.replace(" 2245.15]", "]")).results())
                .noneMatch(Result::failed); // stopped in the last round
    }

    @Test
    void warnsWhenWholeRowsAreLost() {
        String text = resource("format-1.csv");
        assertThat(read(text).doubts()).isEmpty();
        Run cut = read(text.substring(0, text.lastIndexOf("merge2048.harness")));
        assertThat(Analysis.of(List.of(cut), null).warnings())
                .containsExactly("f, line 7: the file ends after 6 of its 7 rows: it is cut off, or rows were deleted");
    }

    @Test
    void writesScoresThatSixDecimalsWouldLose() {
        String text = saved(run("f", row("a", 4, 4e-9, 9e-9)), ResultFormatType.SCSV);
        assertThat(read(text).results().get(0).score().value()).isEqualTo(6e-9);
    }
}
