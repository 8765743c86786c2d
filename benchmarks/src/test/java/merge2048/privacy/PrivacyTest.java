package merge2048.privacy;

import static merge2048.results.Fixtures.read;
import static merge2048.results.Fixtures.resource;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.saved;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import merge2048.results.Conditions;
import merge2048.results.Disturbance;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.files.PageNames;
import merge2048.results.report.ReportFormat;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.results.format.ResultFormatType;

class PrivacyTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"-Xmx2g", "-XX:+UseG1GC", "-XX:MaxVectorSize=16", "--add-modules=jdk.incubator.vector", "-Xint"})
    void aFlagThatBearsOnSpeedIsSavedWhole(String flag) {
        assertThat(SecretFlags.hide(List.of(flag))).isEqualTo(flag);
    }

    @ParameterizedTest
    @CsvSource({
        "-Dproxy.password=hunter2, -Dproxy.password=<hidden>",
        "-Dpin=1234, -Dpin=<hidden>",
        "-Dgreeting=two words, -Dgreeting=<hidden>",
        "-XX:OnError=mail kim, -XX:OnError=<hidden>",
        "-javaagent:agent.jar=token, -javaagent:<hidden>",
        "-Xbootclasspath/a:kim.jar, <hidden>"
    })
    void anyOtherLosesItsValueOnceAndForAll(String flag, String saved) {
        assertThat(SecretFlags.hide(List.of(flag))).isEqualTo(saved);
        assertThat(SecretFlags.hide(List.of(saved))).isEqualTo(saved);
        assertThat(SecretFlags.hideIn("# VM options: " + flag, List.of(flag))).isEqualTo("# VM options: " + saved);
    }

    @Test
    void aHashTellsThatAHiddenValueHasChanged() {
        String hash = SecretFlags.hashOfHidden(List.of("-Xmx1g", "-Dkey=a"), "today");
        assertThat(hash)
                .matches("\\p{XDigit}{6}")
                .isEqualTo(SecretFlags.hashOfHidden(List.of("-Dkey=a"), "today"))
                .isNotEqualTo(SecretFlags.hashOfHidden(List.of("-Dkey=b"), "today"))
                .isNotEqualTo(SecretFlags.hashOfHidden(List.of("-Dkey=a"), "tomorrow"));
        assertThat(SecretFlags.hashOfHidden(List.of("-Xmx1g"), "today")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"format-1.csv", "format-1.json", "format-2.csv", "format-2.json", "format-3.csv", "format-3.json"
            })
    void reportsOfOlderFilesHideValuesToo(String name) {
        String text =
                resource(name).replaceAll("--add-modules=jdk.incubator.vector|-Xms128m", "-Dpassword=open sesame");
        // Without its key, a JSON file is one of stock JMH.
        for (Run old : List.of(
                read(text), read(text.replace("\"merge2048\":", "\"other\":").replace("\"NaN\"", "1")))) {
            Analysis analysis = Analysis.of(List.of(old, read(resource("format-4.csv"))), null);
            assertThat(ReportFormat.MARKDOWN.render(analysis)).contains("-Dpassword=&lt;hidden&gt;");
            assertThat(ReportFormat.values())
                    .noneMatch(format -> format.render(analysis).matches("(?s).*(=open|sesame).*"));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MARKDOWN", "HTML", "SVG"})
    void noAbsolutePathReachesAPage(ReportFormat format) {
        Job job = Fixtures.job(4).with("input", "/home/kim/boards.txt");
        Result wrong =
                Fixtures.row("C:\\Users\\kim\\a.exe", job, steady("a", 4, 1).forks());
        Result tied = Fixtures.row("b", job, Fixtures.row("b", 4, 0.5, 2, 1).forks());
        Path folder = Path.of("kim lee").toAbsolutePath();
        List<Run> runs = PageNames.of(List.of(
                run(folder.resolve("r.csv").toString(), wrong, tied),
                run(folder.resolve("b/r.csv").toString(), tied)));
        assertThat(runs).map(Run::name).containsExactly("r.csv", "r.csv (2)");
        assertThat(format.isPage()).isTrue();
        assertThat(format.render(Analysis.of(runs, null))).contains("r.csv").doesNotContain("kim", "lee");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            read {/home/kim/a.txt}, 3 us/op    -> read {<path>}, 3 us/op
            in `/home/kim lee/My Files/a` now  -> in `<path>` now
            a|C:\\Users\\kim lee\\a.exe size=4   -> a|<path> size=4
            in=file:///home/kim/a out=a/b      -> in=file:<path> out=a/b
            """)
    void aPathIsHiddenWhole(String text, String shown) {
        assertThat(AbsolutePaths.hideIn(text)).isEqualTo(shown);
    }

    @Test
    void aLogHoldsNoValueThatAKernelQuotes() {
        assertThat(SecretFlags.hideIn("# Fork: 1, bad token hunter2", List.of("-Dtoken=hunter2", "-Dlevel=1")))
                .isEqualTo("# Fork: 1, bad token <hidden>");
    }

    @ParameterizedTest
    @EnumSource(names = {"CSV", "SCSV", "JSON"})
    void noControlCharacterReachesAFile(ResultFormatType format) {
        String odd = "a\033[2J\7\u009b\u202eb";
        Conditions conditions = new Conditions(
                Map.of(Fact.CPU, odd), null, List.of(new Disturbance(Disturbance.Kind.UNEVEN, odd)), odd);
        Run run = run("f", steady("b", 4, 1), steady("c", 4, 1).with(List.of(), conditions));
        assertThat(saved(run, format))
                .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\r\n]]|\\\\u00")
                .contains("a [2J");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+SUM(A1)", "-2+3", "@cmd"})
    void aUsersTextStaysTextInASpreadsheet(String text) {
        Job job = Fixtures.job(4).with("seed", "-7");
        Result row = Fixtures.failed(Fixtures.row(text, job, steady("a", 4, 1).forks()), text);
        String csv = saved(run("f", row), ResultFormatType.CSV);
        assertThat(csv).contains(",'" + text + ",-7,", ",'" + text + ",complete");
        assertThat(ReportFormat.CSV.render(Analysis.of(List.of(run(text, row)), null)))
                .contains("\n'" + text + ",", ",'" + text + ",", ",-7,");
        Result back = read(csv).results().get(0);
        assertThat(List.of(back.contestant(), back.conditions().failure())).containsOnly(text);
    }
}
