package merge2048.results.files;

import static merge2048.results.Fixtures.resource;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Fixtures;
import merge2048.results.Run;
import merge2048.results.format.ResultWriter;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jmh.results.format.ResultFormatType;

/** A continued run writes its files anew, which must lose nothing of the user's. */
class RunFilesTest {
    private static final String CSV = resource("format-5.csv");
    private static final String JSON = resource("format-5.json");
    private static final String SCSV = Fixtures.saved(Fixtures.read(CSV), ResultFormatType.SCSV);

    @TempDir
    Path folder;

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    static Stream<Arguments> untouched() {
        Analysis toBaseline = Analysis.of(List.of(Fixtures.read(CSV)), "mine");
        return Stream.of(
                arguments(CSV, ResultFormatType.CSV),
                arguments(JSON, ResultFormatType.JSON),
                arguments(CSV.replaceFirst(",1,1,1,1,1,fastest", ",0.5,0.25,0.75,1,1,fastest"), ResultFormatType.CSV),
                arguments(SCSV, ResultFormatType.SCSV),
                arguments(ResultWriter.write(ResultFormatType.CSV, toBaseline, Map.of()), ResultFormatType.CSV),
                arguments("\uFEFF" + CSV.replace("\r\n", "\n") + ",,,\n", ResultFormatType.CSV),
                arguments("sep=;\n" + SCSV, ResultFormatType.SCSV),
                arguments(
                        SCSV.replaceAll("(;\\d+)\\.(\\d+)", "$1,$2").replace(";20;", ";20,0;"), ResultFormatType.SCSV));
    }

    @ParameterizedTest
    @MethodSource("untouched")
    void aFileThatOnlyASpreadsheetHasChangedIsContinuedInItsFormat(String content, ResultFormatType format)
            throws IOException {
        Path file = file("run.txt", content);
        assertThat(RunFiles.readToContinue(file.toString()).results()).hasSize(3);
        assertThat(RunFiles.continuing(file).byFormat()).containsOnlyKeys(format);
    }

    static Stream<Arguments> annotated() {
        return Stream.of(
                arguments("For my talk\r\n" + CSV, 1),
                arguments(CSV.replace("\r\n", ",\r\n").replaceFirst("Status,", "Status,Remarks"), 1),
                arguments(CSV.replace("\r\n", ",\r\n").replaceFirst("partial,", "partial,surprising"), 2),
                arguments(CSV.replaceFirst("fastest", "fastest by far"), 2),
                arguments(CSV + "Total,,,,1234.5\r\n", CSV.lines().count() + 1),
                arguments(CSV + ",,,,1234.5\r\n", CSV.lines().count() + 1),
                arguments(JSON.replaceFirst("\\{", "{\"remark\": \"laptop\","), 2));
    }

    @ParameterizedTest
    @MethodSource("annotated")
    void aFileWithAnAdditionIsRefusedAndLeftAlone(String content, long line) throws IOException {
        Path file = file("run.csv", content);
        assertThatThrownBy(() -> RunFiles.continuing(file))
                .hasMessageStartingWith("cannot continue " + file + ": line " + line + " holds something of yours");
        assertThat(Files.readString(file)).isEqualTo(content);
    }

    @Test
    void onlyAWholeRunOfTodaysRunnerIsContinued() throws IOException {
        String cut = CSV.substring(0, CSV.lastIndexOf("merge2048.harness"));
        for (String content : List.of(resource("format-4.csv"), Fixtures.STOCK, CSV.replace("turns", "jmh"), cut)) {
            String file = file("run.csv", content).toString();
            assertThatThrownBy(() -> RunFiles.readToContinue(file)).hasMessageStartingWith("cannot continue " + file);
        }
    }

    @Test
    void theFilesThatARunNamedItselfAreContinuedTogether() throws IOException {
        String page = ReportFormat.HTML.render(Analysis.of(List.of(Fixtures.read(CSV)), null));
        for (String stem : List.of("2030-01-02-030405-2", "mine")) {
            file(stem + ".csv", CSV);
            file(stem + ".json", JSON);
            file(stem + ".html", page);
        }
        RunFiles files = RunFiles.continuing(folder.resolve("2030-01-02-030405-2.json"));
        assertThat(files.byFormat().keySet()).containsExactly(ResultFormatType.JSON, ResultFormatType.CSV);
        assertThat(files.page().place(Output.Stage.FINISHED)).isEqualTo(folder.resolve("2030-01-02-030405-2.html"));
        assertThat(RunFiles.continuing(folder.resolve("mine.csv")).byFormat()).containsOnlyKeys(ResultFormatType.CSV);
    }

    @ParameterizedTest
    @CsvSource({
        "main.partial.csv, '', false",
        "main.partial-2.csv, '', false",
        "main.partial.csv, For my talk, true",
        "other.partial.csv, '', true"
    })
    void aPartialFileIsGoneOnceItsRunHasReplacedTheOldOne(String name, String title, boolean stays) throws IOException {
        Path old = file("main.csv", Fixtures.STOCK);
        Path partial = file(name, title + "\r\n" + CSV);
        Run run = RunFiles.readToContinue(partial.toString());
        RunFiles files = RunFiles.of(old, ResultFormatType.CSV, run);
        assertThat(files.name(Output.Stage.GOING_ON).equals(partial.toString())).isEqualTo(!stays);
        files.save(Analysis.of(List.of(run), null), Map.of(), Output.Stage.FINISHED);
        assertThat(RunFiles.readToContinue(old.toString()).results()).hasSize(3);
        assertThat(Files.exists(partial)).isEqualTo(stays);
    }

    @Test
    void aRunSaysWhereItIsUntilItHasFinished() throws IOException {
        Path old = file("main.csv", CSV);
        RunFiles files = RunFiles.of(old, ResultFormatType.CSV, null);
        Analysis run = Analysis.of(List.of(Fixtures.read(Fixtures.STOCK)), null);
        assertThat(files.save(run, Map.of(), Output.Stage.GOING_ON))
                .containsExactly(folder.resolve("main.partial.csv"));
        assertThat(Files.readString(old)).isEqualTo(CSV);
        assertThat(files.save(run, Map.of(), Output.Stage.FINISHED)).containsExactly(old);
        assertThat(folder.toFile().list()).containsExactly("main.csv");
    }
}
