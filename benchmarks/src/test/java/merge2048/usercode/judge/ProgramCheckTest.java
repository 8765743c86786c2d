package merge2048.usercode.judge;

import static merge2048.usercode.judge.Solution.MINE;
import static merge2048.usercode.judge.Solution.judged;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.kernel.Kernels;
import merge2048.search.Search;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Reply;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Effort is counted in boards here. A script gets through about 50 of them in the usual time. */
class ProgramCheckTest {
    private static final Duration NO_LIMIT = Duration.ofDays(1);
    private static final int MOST_BOARDS = 50;

    private static List<Board> firstBoards(long seed, int count) {
        return Stream.generate(new TestBoards(5, seed)::next).limit(count).toList();
    }

    private static Attempt find(Function<Board, Reply> program, int depth) throws InterruptedException {
        ProgramCheck check = new ProgramCheck(depth, NO_LIMIT, MOST_BOARDS);
        List<Attempt> attempts = check.tryBoards(judged(depth, program), status -> {});
        return check.shrink(attempts.get(attempts.size() - 1), judged(depth, program), new HashMap<>());
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(longs = {2048, 1, 2, 3, 4, 5, 6, 7, 8, 9})
    void theFirstBoardsShowEveryFaultWhateverTheSeed(long seed) {
        List<Board> boards = firstBoards(seed, MOST_BOARDS);
        assertThat(boards).allMatch(board -> board.size() <= 20 && board.largest() >= 2 && board.largest() <= 1024);
        Map<Board, Long> answers = new HashMap<>();
        boards.forEach(board -> answers.put(board, Search.PRUNED.solve(Kernels.named("swar"), board, 5)));
        assertThat(Fault.values())
                .filteredOn(fault -> boards.stream()
                        .allMatch(board -> Solution.run(fault, board, 5).isAnswer(answers.get(board))))
                .containsExactly(Fault.NONE);
    }

    @Test
    void findsAndShrinksATileThatMergesAgain() throws InterruptedException {
        findsAndShrinksACounterexample(Fault.MERGES_AGAIN, 5, 4);
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({
        "NEVER_THE_SAME_DIRECTION_TWICE, 5, 5",
        "STOPS_AT_2048, 5, 4",
        "ARRAY_ONE_TOO_SMALL, 5, 20",
        "TILES_IN_A_SHORT, 5, 8",
        "VISITED_IGNORES_DEPTH, 10, 4",
        "BOUND_ONE_MOVE_SHORT, 10, 4"
    })
    void findsAndShrinksACounterexample(Fault fault, int depth, int largestSize) throws InterruptedException {
        Attempt found = find(board -> Solution.run(fault, board, depth), depth);
        Board board = found.board();
        assertThat(found.expected())
                .isEqualTo(Solution.run(Fault.NONE, board, depth).answer());
        assertThat(found.actual()).isEqualTo(Solution.run(fault, board, depth));
        assertThat(found.actual().isAnswer(found.expected())).isFalse();
        assertThat(board.size()).isLessThanOrEqualTo(largestSize);
        assertThat(board.largest()).isBetween(2L, 1024L);
        assertThat(Board.parse(Counterexample.withUsualCauses(MINE, found))).isEqualTo(board);
    }

    @Tag("slow")
    @Test
    void passesARightProgramAtTheTasksDepth() throws InterruptedException {
        passesARightProgram(5);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void passesARightProgram(int depth) throws InterruptedException {
        ProgramCheck check = new ProgramCheck(depth, NO_LIMIT, 32);
        assertThat(check.tryBoards(judged(depth, board -> Solution.run(Fault.NONE, board, depth)), status -> {}))
                .hasSize(32)
                .allMatch(Attempt::passed);
    }

    @Test
    void triesOneBoardEvenWithNoTime() throws InterruptedException {
        assertThat(new ProgramCheck(5, Duration.ZERO, 60).tryBoards(judged(5, board -> Reply.of(2)), status -> {}))
                .hasSize(1);
    }

    @Test
    void doesNotWaitForAHangAgainAndAgain() throws InterruptedException {
        AtomicInteger runsOfOneTile = new AtomicInteger();
        Attempt found = find(
                board -> {
                    runsOfOneTile.addAndGet(board.size() == 1 ? 1 : 0);
                    return board.size() == 1 ? Reply.of(2) : Reply.fault(Reply.Kind.TIMEOUT, "hangs");
                },
                5);
        assertThat(found.board()).isEqualTo(firstBoards(2048, 2).get(1));
        assertThat(runsOfOneTile).hasValue(1);
    }

    @Test
    void showsTheBoardBothAnswersAndTheWay() {
        Attempt failed = new Attempt(Board.parse("2  2 2  4 0"), 5, 8, Reply.of(4), Duration.ZERO);
        assertThat(Counterexample.withUsualCauses(MINE, failed)).isEqualTo("""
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
                        # An answer that is too low usually means a merge that is missed, a sequence of moves that is
                        # never tried, or a board that is not restored before the next direction is tried.
                        """);
    }

    @Test
    void saysThatAnAnswerIsBelowTheStartAndShowsTheFirstWarnings() {
        List<String> warnings = List.of("1", "2", "3", "4", "5", "6");
        Program warned = new Program("mine", List.of(), "", new File(""), warnings, "");
        assertThat(Counterexample.withUsualCauses(
                        warned, Attempt.of(Board.parse("1 2"), 5, Reply.of(0), Duration.ZERO)))
                .contains("0, which is below a tile that the board starts with\n", "# compiler: 5\n")
                .doesNotContain("merge", "compiler: 6");
    }

    @Test
    void blamesNoMergeForAnAnswerAboveTheSumOfAllTiles() {
        Board board = Board.parse("2  2 2  0 0");
        assertThat(Counterexample.withUsualCauses(MINE, Attempt.of(board, 0, Reply.of(8), Duration.ZERO)))
                .contains("above the sum of all tiles")
                .doesNotContain("usually");
        assertThat(Counterexample.withUsualCauses(MINE, Attempt.of(board, 0, Reply.of(4), Duration.ZERO)))
                .contains("too high usually means");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1000 | 1.000 s, within the task's limit of 1 s
            1500 | 1.500 s, past the task's limit of 1 s; a judge may allow more for Java or Python
            """)
    void tellsTheSlowestTime(long millis, String verdict) {
        assertThat(ProgramCheck.brief(5).success(MINE, 7, passed("2  2 0  0 0", millis)))
                .endsWith("\nmine: its slowest board, of size 2, took " + verdict + "\n");
    }

    @Test
    void aTimeAmongOtherBoardsDoesNotCountAndASecondRunMayStillFail() {
        long aDay = NO_LIMIT.toMillis();
        List<Attempt> attempts = List.of(passed("1  2", 1), passed("2  2 0  0 0", aDay));
        assertThat(ProgramCheck.slowestAlone(attempts, judged(5, board -> Reply.of(2)))
                        .time())
                .isLessThan(NO_LIMIT);
        assertThat(ProgramCheck.slowestAlone(attempts, judged(5, board -> Reply.of(0))))
                .extracting(Attempt::board, Attempt::passed)
                .containsExactly(attempts.get(1).board(), false);
    }

    private static Attempt passed(String board, long millis) {
        return new Attempt(Board.parse(board), 5, 2, Reply.of(2), Duration.ofMillis(millis));
    }
}
