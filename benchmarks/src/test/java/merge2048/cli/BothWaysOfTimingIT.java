package merge2048.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import merge2048.cli.Jar.Outcome;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** One set of kernels, through our runner and through a hand-over to JMH. Both must come to the same verdicts. */
@Tag("slow")
@ParameterizedClass
@ValueSource(strings = {"", "-bm avgt", "-bm sample -wf 1 -prof stack"})
class BothWaysOfTimingIT {
    /** Each passes the check before the run, and misbehaves once it has been timed for a while. */
    private static final String KERNELS = """
            import java.util.*;
            import merge2048.board.*;
            import merge2048.kernel.*;
            abstract class Late implements GridKernel {
                private long start;
                abstract boolean misbehave();
                public int maxSize() { return 4; }
                public void move(int[][] tiles, Direction direction) {
                    start = start == 0 ? System.nanoTime() : start;
                    boolean timed = Thread.currentThread().getName().contains("jmh-worker");
                    if (timed && System.nanoTime() - start > 150_000_000 && misbehave()) { return; }
                    Board moved = merge2048.check.Rules.move(Board.of(tiles), direction);
                    for (int r = 0; r < tiles.length; r++) {
                        for (int c = 0; c < tiles.length; c++) { tiles[r][c] = (int) moved.tile(r, c); }
                    }
                }
            }
            class Wrong extends Late { boolean misbehave() { return true; } }
            class Throws extends Late { boolean misbehave() { throw new IllegalStateException("used up"); } }
            class Hangs extends Late { boolean misbehave() { while (true) { java.util.concurrent.locks.LockSupport.park(); } } }
            class Exits extends Late { boolean misbehave() { System.exit(0); return true; } }
            class Keeps extends Late {
                static final List<long[]> KEPT = new ArrayList<>();
                boolean misbehave() { return KEPT.size() < 2000 && !KEPT.add(new long[12_500]); }
            }
            """;

    @Parameter
    String flags;

    @TempDir
    Path folder;

    @Test
    void eachKernelThatMisbehavesFailsAndTheOthersAreTimed() throws Exception {
        Files.writeString(folder.resolve("Late.java"), KERNELS);
        Jar jar = new Jar(folder);
        Outcome run = jar.run(
                flags + " -f 1 -wi 0 -i 8 -r 50ms -to 2s -p size=4 -p depth=2 -rff a.csv --kernel-path Late.java"
                        + " -p kernel=Wrong,Throws,Hangs,Exits,Keeps,table");

        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(run.out()).doesNotContainPattern("Pick [A-Z]");
        assertThat(jar.saved("a.csv").results())
                .map(row -> row.contestant() + ": " + row.conditions().failure().replaceFirst("(?<=hangs).*", ""))
                .containsExactlyInAnyOrder(
                        "table: ",
                        "Keeps: ",
                        "Wrong: it broke the rules while it was timed",
                        "Throws: it threw java.lang.IllegalStateException",
                        "Hangs: it hangs",
                        "Exits: its JVM ended early, by System.exit, a signal or a crash");
        Outcome gate = jar.run("compare a.csv --baseline Keeps --fail-if-slower 1000");
        assertThat(gate.exit()).isEqualTo(1);
        assertThat(gate.err()).containsPattern("Wrong on .* failed in a.csv");
        assertThat(jar.leftovers()).isEmpty();
    }
}
