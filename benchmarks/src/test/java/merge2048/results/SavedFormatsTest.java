package merge2048.results;

import static merge2048.results.Fixtures.read;
import static merge2048.results.Fixtures.resource;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import merge2048.results.files.CsvResultWriter;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures stay for good: every later release must open them, whole. */
class SavedFormatsTest {
    @Test
    void opensFormatOne() {
        ResultFile file = read(resource("format-1.csv"));
        assertThat(file.ranInRounds()).isTrue();
        assertThat(file.results())
                .hasSize(7)
                .allMatch(row -> row.forks().size() == 6 && row.facts().size() == 8);
        Result stack = file.results().get(0);
        assertThat(stack.facts()).containsEntry(RunFact.FLAGS, "--add-modules=jdk.incubator.vector");
        assertThat(stack.forks().get(0)).isEqualTo(new Fork(0, 2857.63, List.of(1978.05, 3058.26, 3128.78, 3265.41)));
        assertThat(List.of(stack.samples(), stack.score(), stack.error()))
                .containsExactly(24L, 3001.917990, 350.259651);

        ResultFile json = read(resource("format-1.json"));
        assertThat(json.ranInRounds()).isTrue();
        assertThat(json.results())
                .hasSize(2)
                .allMatch(row -> row.forks().size() == 2 && row.facts().size() == 8);
    }

    /** Written again, an old row still has every cell that it had. */
    @ParameterizedTest
    @ValueSource(strings = {"format-1.csv", "format-2.csv"})
    void losesNoCellOfAnOlderFormat(String name) {
        String old = resource(name);
        String rewritten = Fixtures.csv(read(old).results(), ',');
        CellTable before = CsvSplitter.find(old, new ResultCollector("f", "")).orElseThrow();
        CellTable after =
                CsvSplitter.find(rewritten, new ResultCollector("f", "")).orElseThrow();
        for (String heading : before.header().cells()) {
            if (!heading.equals("Format")) {
                assertThat(after.body())
                        .map(row -> row.cell(after.column(heading)))
                        .isEqualTo(before.body().stream()
                                .map(row -> row.cell(before.column(heading)))
                                .toList());
            }
        }
    }

    @Test
    void opensFormatTwo() {
        String text = resource("format-2.csv");
        ResultFile file = read(text);
        assertThat(file.ranInRounds()).isTrue();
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
        assertThat(file.results().get(1).fact(RunFact.KERNEL_HASH)).matches("\\p{XDigit}{12}");
        assertThat(file.results().get(1).bytesPerOperation().orElseThrow()).isPositive();
    }

    @Test
    void theJsonOfFormatTwoSaysWhatItsCsvSays() {
        assertThat(read(resource("format-2.json")).results())
                .usingRecursiveFieldByFieldElementComparatorOnFields("job", "contestant", "unit", "forks", "facts")
                .isEqualTo(read(resource("format-2.csv")).results());
    }

    /** A run with a wrong kernel and -prof gc, which was then continued. */
    @Test
    void opensFormatThree() {
        String text = resource("format-3.csv");
        ResultFile file = read(text);
        assertThat(file.results())
                .map(row -> row.contestant() + " " + row.forks().size() + " " + row.number(RunFact.CONTINUATIONS) + " "
                        + row.failed())
                .containsExactly("flag 3 1 false", "mine 3 1 false", "broken 0 1 true");
        assertThat(CsvResultWriter.write(SavedRows.of(Analysis.of(List.of(file), null)), ','))
                .isEqualTo(text);
        assertThat(read(resource("format-3.json")).results())
                .usingRecursiveFieldByFieldElementComparatorOnFields("job", "contestant", "unit", "forks", "facts")
                .isEqualTo(file.results());
    }

    @Test
    void roundsHeatsAndColdForksComeBack() {
        List<Fork> forks =
                List.of(new Fork(0, 5, List.of(4.0, 6.0), 1.25, false), new Fork(7, 9, List.of(9.0), 1, true));
        String text = Fixtures.csv(List.of(Fixtures.row("a", Fixtures.job(4), forks)), ';');
        assertThat(read(text).results().get(0).forks()).isEqualTo(forks);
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
        assertThat(read(text.substring(0, text.lastIndexOf("merge2048.harness")))
                        .doubts())
                .containsExactly("f, line 7: the file ends after 6 of its 7 rows: it is cut off, or rows were deleted");
    }

    @Test
    void writesScoresThatSixDecimalsWouldLose() {
        String text = Fixtures.csv(List.of(Fixtures.row("a", 4, 5.5e-9, 6.5e-9)), ';');
        assertThat(read(text).results().get(0).score()).isEqualTo(6e-9);
    }
}
