package merge2048.results.stats;

import static merge2048.results.Fixtures.cold;
import static merge2048.results.Fixtures.failed;
import static merge2048.results.Fixtures.job;
import static merge2048.results.Fixtures.row;
import static merge2048.results.Fixtures.run;
import static merge2048.results.Fixtures.steady;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import merge2048.results.Fork;
import merge2048.results.Result;
import org.junit.jupiter.api.Test;

class PickTest {
    private static Ranking rank(Result... rows) {
        return Analysis.of(List.of(run("a", rows)), null).rankings().get(0);
    }

    @Test
    void eachSetOfContestantsHasItsOwnPick() {
        Ranking ranking = rank(steady("a", 4, 100), steady("b", 4, 101), steady("c", 4, 200), cold("d", 900));
        List<Standing> rows = ranking.standings();
        assertThat(ranking.pick()).isEqualTo(new Pick.NotWarm(rows.subList(3, 4)));
        assertThat(ranking.pickAmong(rows.subList(0, 3))).isEqualTo(new Pick.Tie(rows.subList(0, 2)));
        assertThat(ranking.pickAmong(rows.subList(1, 3))).isEqualTo(new Pick.Clear(rows.get(1), rows.get(2)));
        assertThat(ranking.pickAmong(rows.subList(2, 3))).isEqualTo(new Pick.Alone(rows.get(2)));
        assertThat(rank(failed(steady("a", 4, 1), "it hangs")).pick()).isEqualTo(new Pick.None());
    }

    @Test
    void aKernelThatWinsEvenColdIsThePick() {
        assertThat(rank(cold("a", 10), steady("b", 4, 100)).pick().leaders())
                .map(Standing::name)
                .containsExactly("a");
    }

    /** On a machine that swings, a and c never meet in a round. Each is compared with b, which plays all rounds. */
    @Test
    void theOnlyUnbeatenKernelIsTheFastestAndThePick() {
        List<Fork> late = row("c", 4, 0, 0, 0, 150, 450, 150).forks().subList(3, 6);
        Ranking ranking =
                rank(row("a", 4, 100, 300, 100), row("b", 4, 120, 360, 120, 120, 360, 120), row("c", job(4), late));
        List<Standing> rows = ranking.standings();
        assertThat(ranking.isSlower(rows.get(2), rows.get(0))).isFalse();
        assertThat(ranking.pick()).isEqualTo(new Pick.Clear(rows.get(0), rows.get(1)));
        assertThat(rows.get(0).verdict()).isEqualTo(Standing.Verdict.FASTEST);
        assertThat(rows.get(0).worstRank()).isOne();
    }
}
