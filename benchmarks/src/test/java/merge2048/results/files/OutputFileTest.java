package merge2048.results.files;

import static merge2048.results.Fixtures.resource;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Fixtures;
import merge2048.results.Run;
import merge2048.results.files.Output.Stage;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class OutputFileTest {
    private static final String TABLE =
            "Benchmark  (n)  Mode  Cnt  Score   Error  Units\nSum.loop     1  avgt    5  0.001 ? 0.001   s/op\n";

    @TempDir
    Path folder;

    private Path file(String content) throws IOException {
        return Files.writeString(folder.resolve("a.csv"), content);
    }

    private static Path save(Output output, String content, Stage stage) {
        output.save(content, stage);
        return output.place(stage);
    }

    private void assertReplacedOnlyBy(List<FileKind> kinds, String content) throws IOException {
        Path file = file(content);
        for (FileKind kind : FileKind.values()) {
            if (kinds.contains(kind)) {
                assertThat(OutputFile.at(file, kind).path()).isEqualTo(file);
            } else {
                assertThatThrownBy(() -> OutputFile.at(file, kind))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageStartingWith("will not replace " + file + " with " + kind);
            }
        }
        assertThat(Files.readString(file)).isEqualTo(content);
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @ParameterizedTest
    @EnumSource
    void everyReportIsReplacedOnlyByAReport(ReportFormat format) throws IOException {
        Run two = run("two", steady("a", 4, 1), steady("b", 4, 2));
        Run one = run("one", steady("a", 4, 1));
        Run failed = run("failed", Fixtures.failed(steady("a", 4, 1), "it hangs"));
        Run noClass = Fixtures.read(Fixtures.STOCK.replace("x.Game.", "").replace("kernel", "n"));
        Run programs =
                Fixtures.read(Fixtures.STOCK.replace("x.Game.step", "merge2048.harness.ProgramBenchmark.process"));
        for (Run first : List.of(two, one, failed, noClass, programs)) {
            for (List<Run> runs : List.of(List.of(first), List.of(first, one))) {
                assertReplacedOnlyBy(List.of(FileKind.REPORT), format.render(Analysis.of(runs, null)));
                assertReplacedOnlyBy(List.of(FileKind.REPORT), format.render(Analysis.of(runs, "a")));
            }
        }
    }

    static Stream<String> savedRuns() {
        Stream<String> ours = Stream.of(1, 2, 3, 4, 5)
                .flatMap(format ->
                        Stream.of(resource("format-" + format + ".csv"), resource("format-" + format + ".json")));
        String latex = "\\begin{tabular}{|l|rl|l|}\n \\multicolumn{1}{c|}{\\texttt{Benchmark}} & \n";
        return Stream.concat(
                ours, Stream.of(Fixtures.STOCK, "\uFEFF" + Fixtures.STOCK.replace(',', ';'), TABLE, latex));
    }

    @ParameterizedTest
    @MethodSource("savedRuns")
    void aSavedRunIsReplacedOnlyByARun(String content) throws IOException {
        assertReplacedOnlyBy(List.of(FileKind.RUN), content);
    }

    @Test
    void aLogIsReplacedOnlyByALog() throws IOException {
        assertReplacedOnlyBy(List.of(FileKind.LOG), "# JMH version: 1.37\n# VM version: 17\n\n" + TABLE);
    }

    static Stream<String> usersFiles() {
        return Stream.of(
                "/*\n" + TABLE + "*/\nclass Mine {}\n",
                "2\n2 2\n4 4\n",
                "[[2, 0], [4, 4]]\n",
                "[{\"name\": \"Kim\"}]\n",
                "Benchmark ideas: raise the Score in Mode 2\n",
                "For my talk\n" + Fixtures.STOCK,
                "<!DOCTYPE html>\n<title>My page</title>\n",
                "\1\2\3");
    }

    @ParameterizedTest
    @MethodSource("usersFiles")
    void aSourceBoardsOrNotesAreNeverReplaced(String content) throws IOException {
        assertReplacedOnlyBy(List.of(), content);
    }

    @Test
    void aNewOrEmptyFileTakesAnUnfinishedRunAtOnce() throws IOException {
        assertReplacedOnlyBy(List.of(FileKind.values()), "");
        for (Path path : List.of(file(""), folder.resolve("new.csv"))) {
            assertThat(save(OutputFile.at(path, FileKind.RUN), "so far", Stage.GOING_ON))
                    .isEqualTo(path)
                    .hasContent("so far");
        }
    }

    @Test
    void anUnfinishedRunStandsBesideTheOldOne() throws IOException {
        Path old = file(Fixtures.STOCK);
        assertThat(save(OutputFile.at(old, FileKind.RUN), "stopped", Stage.UNFINISHED))
                .hasFileName("a.partial.csv");
        OutputFile next = OutputFile.at(old, FileKind.RUN);
        assertThat(save(next, "so far", Stage.GOING_ON))
                .hasFileName("a.partial-2.csv")
                .hasContent("so far");
        assertThat(old).hasContent(Fixtures.STOCK);

        assertThat(save(next, "finished", Stage.FINISHED)).isEqualTo(old).hasContent("finished");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "a.partial.csv");
        assertThat(folder.resolve("a.partial.csv")).hasContent("stopped");
    }

    @Test
    void aPathThatCannotBeWrittenIsRefusedAtOnce() {
        for (Path path : List.of(folder, folder.resolve("missing/a.csv"))) {
            assertThatThrownBy(() -> OutputFile.at(path, FileKind.RUN)).hasMessageStartingWith("cannot write " + path);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkStaysALinkAndAPrivateFileStaysPrivate() throws IOException {
        Path real = Files.setPosixFilePermissions(file(Fixtures.STOCK), PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), real);
        OutputFile.at(link, FileKind.RUN).save("new", Stage.FINISHED);
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }
}
