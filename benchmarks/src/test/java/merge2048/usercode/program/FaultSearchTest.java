package merge2048.usercode.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.board.Board;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Effort is counted in boards here. A JVM for each board manages about 15 of them a second on two CPUs. */
class FaultSearchTest {
    private static final Duration NO_LIMIT = Duration.ofDays(1);
    private static final int MOST_BOARDS = 100;

    private static final List<Board> FIRST_BOARDS =
            Stream.generate(new TestBoards(5)::next).limit(MOST_BOARDS).toList();

    /** No board of 4×4 shows these. */
    private static final Set<Fault> NEED_A_LARGE_BOARD =
            EnumSet.range(Fault.ARRAY_ONE_TOO_SMALL, Fault.TILES_IN_A_SHORT);

    private static Counterexample find(Function<Board, Outcome> program, int depth) throws InterruptedException {
        return new FaultSearch(program, depth, line -> {})
                .find(NO_LIMIT, MOST_BOARDS)
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NONE")
    void oneOfTheFirstBoardsShowsEachFault(Fault fault) {
        Answers answers = new Answers();
        assertThat(FIRST_BOARDS.stream()
                        .filter(board -> board.size() <= 4 || NEED_A_LARGE_BOARD.contains(fault))
                        .anyMatch(board -> !Solution.run(fault, board, 5).isAnswer(answers.of(board, 5))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "MERGES_AGAIN, 5, 4",
        "NEVER_THE_SAME_DIRECTION_TWICE, 5, 4",
        "STOPS_AT_2048, 5, 4",
        "ARRAY_ONE_TOO_SMALL, 5, 20",
        "TILES_IN_A_SHORT, 5, 8",
        "VISITED_IGNORES_DEPTH, 10, 4",
        "BOUND_ONE_MOVE_SHORT, 10, 4"
    })
    void findsAndShrinksACounterexample(Fault fault, int depth, int largestSize) throws InterruptedException {
        Counterexample found = find(board -> Solution.run(fault, board, depth), depth);
        Board board = found.board();
        assertThat(found.expected())
                .isEqualTo(Solution.run(Fault.NONE, board, depth).answer());
        assertThat(found.actual()).isEqualTo(Solution.run(fault, board, depth));
        assertThat(found.actual().isAnswer(found.expected())).isFalse();
        assertThat(board.size()).isLessThanOrEqualTo(largestSize);
        assertThat(board.largest()).isBetween(2L, 1024L);
        assertThat(Board.parse(found.text("mine"))).isEqualTo(board);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5})
    void passesARightProgram(int depth) throws InterruptedException {
        FaultSearch search = new FaultSearch(board -> Solution.run(Fault.NONE, board, depth), depth, line -> {});
        assertThat(search.find(NO_LIMIT, 32)).isEmpty();
        assertThat(search.tried()).isEqualTo(32);
    }

    @Test
    void triesOneBoardEvenWithNoTime() throws InterruptedException {
        FaultSearch search = new FaultSearch(board -> Outcome.of(2), 5, line -> {});
        assertThat(search.find(Duration.ZERO, 60)).isEmpty();
        assertThat(search.tried()).isOne();
    }

    @Test
    void keepsToTheJudgesLimits() {
        assertThat(FIRST_BOARDS)
                .allMatch(board -> board.size() <= 20 && board.largest() >= 2 && board.largest() <= 1024);
        assertThat(FIRST_BOARDS).map(Board::size).contains(1, 2, 3, 4, 20);
    }

    @Test
    void doesNotWaitForAHangAgainAndAgain() throws InterruptedException {
        AtomicInteger runsOfOneTile = new AtomicInteger();
        Counterexample found = find(
                board -> {
                    runsOfOneTile.addAndGet(board.size() == 1 ? 1 : 0);
                    return board.size() == 1 ? Outcome.of(2) : Outcome.fault(Outcome.Kind.TIMEOUT, "hangs");
                },
                5);
        assertThat(found.board().size()).isEqualTo(2);
        assertThat(runsOfOneTile).hasValue(1);
    }

    @Test
    void showsTheBoardBothAnswersAndTheWay() {
        assertThat(new Counterexample(Board.parse("2  2 2  4 0"), 5, 8, Outcome.of(4)).text("mine"))
                .isEqualTo("""
                        2
                        2 2
                        4 0
                        # mine fails on the board above, at depth 5
                        # expected: 8
                        # actual:   4
                        # moves:    left, up
                        # after left:
                        #     4 0
                        #     4 0
                        # after up:
                        #     8 0
                        #     0 0
                        """);
    }
}
