package merge2048.timing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import merge2048.harness.Turn;
import merge2048.results.Fork;
import org.junit.jupiter.api.Test;

class ForkScoresTest {
    @Test
    void veryManyIterationsEachGetTheirTurn() {
        int count = 50_000; // its square is past the range of an int
        List<Turn> turns = Collections.nCopies(count, SimulatedHost.turn(1, 7000, 7000, 0));
        Contest contest = Plans.contests("-r 1us -i " + count).get(0);
        Fork fork = new ForkScores(contest, turns).toFork(0, new Fork.WarmUp(0, false));
        assertThat(fork.iterations()).hasSize(count).containsOnly(7.0);
    }
}
