package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.cli.Jar.Outcome;
import merge2048.plan.Pool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyProgramIT {
    @TempDir
    Path folder;

    @Test
    void aWrongProgramGetsACounterexampleAndTheNextIsStillChecked() throws Exception {
        String source = "public class Main { public static void main(String[] args) { System.out.println(%d); } }";
        Files.writeString(folder.resolve("Zero.java"), source.formatted(0));
        Files.writeString(folder.resolve("Two.java"), source.formatted(2)); // right for the first board
        Jar jar = new Jar(folder);
        Outcome verify = jar.run("verify --time 0.0001s --program Zero.java --program two=Two.java");
        assertThat(verify.exit()).as(verify.err()).isEqualTo(1);
        assertThat(verify.out()).isEqualTo("""
                1
                2
                # Zero.java fails on the board above
                # expected: 2
                # actual:   0
                # moves:    none, since the board already holds 2
                two: no wrong answer on 1 board at depth 5, which is no proof that it is right
                """);
        assertThat(jar.leftovers()).isEmpty();
    }

    @Test
    void boardsPrintsThoseOfTheDefaultRun() throws Exception {
        assertThat(new Jar(folder).run("boards").out())
                .isEqualTo(Pool.of(Workload.UNIFORM, 20, 1, 5).boards().stream()
                        .map(Board::toString)
                        .collect(Collectors.joining()));
    }
}
