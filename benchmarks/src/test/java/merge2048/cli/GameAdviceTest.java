package merge2048.cli;

import static merge2048.results.Fixtures.cold;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import merge2048.results.Fixtures;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;
import org.junit.jupiter.api.Test;

class GameAdviceTest {
    private static Optional<String> advice(List<String> kernelPaths, Result... rows) {
        Analysis analysis = Analysis.of(List.of(Fixtures.run("run.csv", rows)), null);
        return GameAdvice.of(analysis, row -> row.contestant().equals("vector"), kernelPaths);
    }

    private static Result inLookahead(Result row) {
        Job job = row.job();
        Job lookahead = new Job(OurBenchmark.LOOKAHEAD.fullName(), job.mode(), job.threads(), job.params());
        return Fixtures.row(row.contestant(), lookahead, row.forks());
    }

    @Test
    void itsCommandHasTheSizesOfSuchPicksAndTheUsersKernels() {
        Optional<String> advice = advice(
                List.of("Mine.java"),
                steady("vector", 4, 20),
                steady("bytes", 4, 10),
                steady("vector", 8, 10),
                steady("bytes", 8, 20),
                steady("vector", 20, 10),
                steady("bytes", 20, 10));
        assertThat(advice.orElseThrow())
                .startsWith("vector moves many boards at once. For a game, run: java -jar ")
                .containsPattern(" LookaheadBenchmark -p \"?size=8,20\"? --kernel-path Mine.java$");
    }

    @Test
    void thereIsNoneUnlessSuchAKernelIsPickedOutsideAGame() {
        assertThat(advice(List.of(), steady("vector", 4, 20), steady("bytes", 4, 10)))
                .isEmpty();
        assertThat(advice(List.of(), steady("vector", 4, 10), cold("bytes", 20)))
                .isEmpty();
        assertThat(advice(List.of(), inLookahead(steady("vector", 4, 10)), inLookahead(steady("bytes", 4, 20))))
                .isEmpty();
    }
}
