package merge2048.cli;

import static merge2048.cli.Jar.TINY;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import merge2048.cli.Jar.Outcome;
import merge2048.results.Fact;
import merge2048.results.Fixtures;
import merge2048.results.ResultFile;
import merge2048.results.ResultReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RunIT {
    @TempDir
    Path folder;

    @Test
    void aRunRanksSavesAndComparesAlike() throws Exception {
        Jar german = new Jar(folder, "-Duser.language=de", "-Duser.country=DE");
        Outcome run = german.run(TINY + "-f 2 -p size=5 -p kernel=flag,vector,table -jvmArgsAppend -Xss2m -rf json");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).contains("skipped: kernel table", "round 2/2").doesNotContain("WARNING", "\r", "\033");
        assertThat(run.out()).containsPattern("\n  vector +[\\d.]+ ").containsPattern("\n  flag +[\\d.]+ ");
        List<Path> saved;
        try (Stream<Path> files = Files.list(folder.resolve("results"))) {
            saved = files.sorted().toList();
        }
        assertThat(saved).map(file -> file.toString().replaceAll(".*\\.", "")).containsExactly("csv", "html", "json");
        assertThat(Files.readString(saved.get(0)))
                .startsWith("Benchmark,Mode,Threads,Samples,Score,Score Error (99.9%),Unit,Param: depth,Param: kernel")
                .contains("-Xss2m --add-modules=jdk.incubator.vector]", ",complete")
                .doesNotContain(folder.toString());
        assertThat(JsonParser.parseString(Files.readString(saved.get(2))).getAsJsonArray())
                .hasSize(2)
                .allMatch(entry -> entry.getAsJsonObject().get("forks").getAsInt() == 2);
        assertThat(german.run("compare results/" + saved.get(2).getFileName()).out())
                .isEqualTo(run.out());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a process there to end")
    void aStoppedRunKeepsItsForksAndLeavesNoJvm() throws Exception {
        Jar jar = new Jar(folder);
        Path csv = folder.resolve("a.csv");
        Jar.Started first = jar.start(TINY + "-f 999 -p size=3 -p kernel=table -rff a.csv", "");
        while (!Files.exists(csv) && first.process().isAlive()) {
            Thread.sleep(50);
        }
        Outcome second = jar.run(TINY + "-rff b.csv");
        List<ProcessHandle> family = first.process().descendants().toList();
        first.process().destroy();

        assertThat(first.await().err()).contains("marked partial").doesNotContain("error");
        assertThat(family).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        ResultFile saved = ResultReader.read(csv.toString());
        assertThat(saved.facts()).containsEntry(Fact.STATUS, "partial");
        assertThat(saved.results().get(0).forks()).isNotEmpty();
        assertThat(second.exit()).isEqualTo(2);
        assertThat(second.err()).hasLineCount(1).contains("another benchmark is running");
    }

    @Test
    void anUnwritableDestinationIsRefusedBeforeTheRun() throws Exception {
        Path log = Files.writeString(folder.resolve("log"), "kept");
        Outcome run = new Jar(folder).run("-p kernel=flag -rff none/a.csv -o log");
        assertThat(log).hasContent("kept");
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).matches("error: cannot write none.a.csv: no such file or folder\n");
    }

    @Test
    void compareGatesOnRegressionsAndKeepsItsInputs() throws Exception {
        Jar jar = new Jar(folder);
        Files.writeString(folder.resolve("a"), Fixtures.STOCK);
        Files.writeString(folder.resolve("b"), Fixtures.STOCK.replace("1250.5", "1500.5"));
        assertThat(jar.run("compare a b --fail-if-slower 10").exit()).isEqualTo(1);
        assertThat(jar.run("compare b a --fail-if-slower 10").exit()).isZero();
        assertThat(jar.run("compare a --output ./a").exit()).isEqualTo(2);
        assertThat(folder.resolve("a")).hasContent(Fixtures.STOCK);
    }
}
