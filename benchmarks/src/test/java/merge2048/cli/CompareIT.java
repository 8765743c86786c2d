package merge2048.cli;

import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.cli.Jar.Outcome;
import merge2048.results.Fixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.results.format.ResultFormatType;

/** The command {@code compare}, from its arguments to its exit code. */
class CompareIT {
    private static final String TWO_VERSIONS =
            Fixtures.saved(run("", steady("1.0", 4, 100), steady("2.0", 4, 120)), ResultFormatType.CSV);

    @TempDir
    Path folder;

    private Outcome compare(String args) throws IOException, InterruptedException {
        return new Jar(folder).run("compare " + args);
    }

    @BeforeEach
    void saveARun() throws IOException {
        Files.writeString(folder.resolve("both.csv"), TWO_VERSIONS);
    }

    @Test
    void oneFileIsHeldToItsBaseline() throws Exception {
        Outcome loss = compare("both.csv --baseline 1.0 --fail-if-slower 10");
        assertThat(loss.exit()).isEqualTo(1);
        assertThat(loss.err()).contains("2.0 on Game.step (avgt) size=4 is 20.0% slower than 1.0");
        assertThat(compare("both.csv --baseline 1.0 --fail-if-slower 25%").exit())
                .isZero();
        Outcome noBaseline = compare("both.csv --fail-if-slower 10");
        assertThat(noBaseline.exit()).isEqualTo(2);
        assertThat(noBaseline.err()).contains("needs a second file, or a --baseline");
    }

    @Test
    void aReportReplacesAReportButNeverARun() throws Exception {
        Path kept = Files.writeString(folder.resolve("kept.csv"), Fixtures.STOCK);
        Outcome refused = compare("both.csv --output kept.csv");
        assertThat(refused.exit()).isEqualTo(2);
        assertThat(refused.err()).contains("will not replace kept.csv with a report: it holds a saved run");
        assertThat(Files.readString(kept)).isEqualTo(Fixtures.STOCK);

        Path report = Files.writeString(folder.resolve("report.html"), "kernel,score,unit,ratio,ratio_low\n");
        Outcome piped = new Jar(folder).run("compare - --output report.html", TWO_VERSIONS);
        assertThat(piped.exit()).isZero();
        assertThat(Files.readString(report)).contains("<h1>Pick 1.0");
    }

    @Test
    void aPageNamesNoFolder() throws Exception {
        Jar jar = new Jar(folder);
        ProcessBuilder command = jar.command("compare --format html");
        command.command().add(folder.resolve("both.csv").toString());
        assertThat(jar.start(command, "").await().out())
                .contains(">both.csv<")
                .doesNotContain(folder.getFileName().toString());
    }

    @Test
    void aSpreadsheetsCodePageKeepsItsLetters() throws Exception {
        String text = Fixtures.STOCK.replace("fast", "Z\u00e4hler").replace("us/op", "\u00b5s/op");
        Files.writeString(folder.resolve("old.csv"), text, Charset.forName("windows-1252"));
        assertThat(compare("old.csv").out()).contains("Pick Z\u00e4hler", "us/op");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    @Tag("slow")
    void aReportCanGoToADevice() throws Exception {
        assertThat(compare("both.csv --output /dev/stdout")).isEqualTo(compare("both.csv"));
        assertThat(compare("both.csv --output /dev/null")).isEqualTo(new Outcome(0, "", ""));
    }
}
