package merge2048.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import merge2048.board.BadInputException;
import merge2048.input.Contestants;
import merge2048.kernel.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private final List<String> notes = new ArrayList<>();

    private Plan plan(String args) {
        return Plan.of(JmhOptions.parse(List.of(args.split(" "))), Contestants.load(List.of(), 17), null, notes::add);
    }

    @Test
    void byDefaultEveryKernelThatCanSearchesTwentyByTwenty() {
        assertThat(plan("-f 2").entries())
                .hasSize(Kernels.all().size() - 1)
                .allMatch(entry -> entry.benchmark().endsWith("SearchBenchmark.search"))
                .allMatch(entry ->
                        entry.job().toString().equals("{depth=5, search=dfs, seed=1, size=20, workload=uniform}"));
        assertThat(notes).containsExactly("skipped: kernel table takes sizes up to 4, not 20");
    }

    @Test
    void eachRoundIsAnotherOrderOfEveryEntry() {
        Plan plan = plan("Benchmark -p size=3,4 -bm avgt,thrpt");
        Random random = new Random(1);
        List<Entry> first = plan.round(random);
        assertThat(first).hasSize(2 * 2 * 2 * Kernels.all().size()).containsExactlyInAnyOrderElementsOf(plan.entries());
        assertThat(plan.round(random)).isNotEqualTo(first);
        assertThat(plan.round(new Random(1))).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            -p kernel=flg      | unknown kernel 'flg'; choose from stack, queue, flag
            -p workload=x      | unknown workload 'x'; choose from uniform, sparse, merging, played
            -p search=x        | unknown search 'x'; choose from dfs, bfs, pruned
            -p kernal=flag     | unknown parameter 'kernal'; choose from depth, kernel, search, seed, size, workload
            Move -p depth=3    | unknown parameter 'depth'
            -p size=65         | -p size=65 is not in 1 to 64
            -p depth=x         | -p depth=x is not a whole number
            -p kernel=table    | nothing to time: kernel table takes sizes up to 4, not 20
            slove              | no benchmark or command matches 'slove'
            (                  | '(' is not a regular expression
            --quik             | quik is not a recognized option
            """)
    void refusesBeforeAnythingRuns(String args, String message) {
        assertThatThrownBy(() -> plan(args))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void savedFlagsNameNoPathAndNoUser() {
        String user = System.getProperty("user.name");
        assertThat(Machine.shareable(List.of(
                        "-Xmx1g",
                        "-javaagent:/home/a b/x.jar=on",
                        "-Dd=C:\\Users\\a",
                        "-Dwho=" + user,
                        "-Dmerge2048.parent=1")))
                .containsExactly("-Xmx1g", "-javaagent:<path>=on", "-Dd=<path>", "-Dwho=<name>");
    }
}
