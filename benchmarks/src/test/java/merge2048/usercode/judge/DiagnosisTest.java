package merge2048.usercode.judge;

import static merge2048.usercode.judge.Solution.MINE;
import static merge2048.usercode.judge.Solution.judged;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.usercode.programs.Reply;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest {
    private static final List<Direction> ALL_DIRECTIONS = List.of(Direction.values());

    /** The diagnosis from nothing but the first board that shows the fault, which is the least evidence to start from. */
    private static Optional<String> diagnose(Function<Board, Reply> program, Stream<Board> boards) {
        Attempt failed = boards.map(judged(5, program))
                .filter(attempt -> !attempt.passed())
                .findFirst()
                .orElseThrow();
        return Diagnosis.find(failed, List.of(failed), judged(5, program), Instant.MAX)
                .map(diagnosis -> diagnosis.mistake().description(5));
    }

    private static Stream<Board> smallBoards() {
        return Stream.generate(new TestBoards(5, 1)::small);
    }

    @Test
    void namesATileThatMergesTwice() {
        assertThat(diagnose(board -> Solution.run(Fault.MERGES_AGAIN, board, 5), smallBoards()))
                .contains("a tile merges twice in one move");
    }

    @Test
    void namesTheDepthThatAProgramIsRightFor() {
        assertThat(diagnose(board -> Reply.of(Attempt.answer(board, 10)), smallBoards()))
                .contains("too many moves, 10 in place of 5");
        assertThat(counterexample("2  2 2  4 0", 1, new Mistake.InMoveCount(10)))
                .contains("# move 2, up, is one too many\n")
                .endsWith("right for depth 10. If you meant that, give --depth 10, or in a timed run -p depth=10.\n");
    }

    @Test
    void namesNothingOnTheEvidenceOfOneBoard() {
        Board twice = Board.parse("3  2 2 4  0 0 0  0 0 0");
        Attempt failed =
                judged(1, board -> Solution.run(Fault.MERGES_AGAIN, board, 1)).apply(twice);
        assertThat(failed.fits(new Mistake.InMove(WrongSlide.MERGES_WITH_NEXT_TILE, ALL_DIRECTIONS)))
                .isTrue();
        assertThat(Diagnosis.find(
                        failed, List.of(failed), judged(1, board -> Solution.run(Fault.NONE, board, 1)), Instant.MAX))
                .isEmpty();
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(longs = {2048, 1, 2})
    void namesTheUsualFaultsAndNoOther(long seed) {
        List<Board> boards =
                Stream.generate(new TestBoards(5, seed)::next).limit(50).toList();
        Map<Fault, String> named = new EnumMap<>(Fault.class);
        for (Fault fault : EnumSet.complementOf(EnumSet.of(Fault.NONE))) {
            diagnose(board -> Solution.run(fault, board, 5), boards.stream()).ifPresent(name -> named.put(fault, name));
        }
        // This way to merge twice is close to one of ours, so it may go unnamed, but it must get no other name.
        named.remove(Fault.NEW_TILE_MERGES_FORWARD, "a tile merges twice in one move");
        String wrongPair = "of three equal tiles the wrong pair merges, the one farther from the wall";
        assertThat(named)
                .isEqualTo(Map.of(
                        Fault.MERGES_AGAIN, "a tile merges twice in one move",
                        Fault.MERGES_AGAIN_RIGHT_ONLY, "a tile merges twice in one move, when moving right",
                        Fault.NO_MERGE_ACROSS_GAP, "equal tiles do not merge across a gap",
                        Fault.WRONG_PAIR_OF_THREE, wrongPair,
                        Fault.WRONG_PAIR_OF_THREE_DOWN_ONLY, wrongPair + ", when moving down",
                        Fault.ONE_MOVE_TOO_MANY, "one move too many, 6 in place of 5",
                        Fault.ONE_MOVE_TOO_FEW, "one move too few, 4 in place of 5",
                        // This bound prunes every last move, and nothing else that matters.
                        Fault.BOUND_ONE_MOVE_SHORT, "one move too few, 4 in place of 5"));
    }

    @Tag("slow")
    @Test
    void tellsEveryMistakeFromAllOthers() {
        assertThat(Mistake.all(5))
                .allSatisfy(mistake -> assertThat(diagnose(board -> Reply.of(mistake.answer(board, 5)), smallBoards()))
                        .contains(mistake.description(5)));
    }

    @ParameterizedTest
    @CsvSource({
        "MERGES_WITH_NEXT_TILE,   4 2 0 2 4, 4 8 0 0 0",
        "MERGES_IN_A_CHAIN,       4 2 0 2 4, 8 4 0 0 0",
        "MERGES_IN_A_CHAIN,       2 2 4 4 0, 8 4 0 0 0",
        "SLIDES_ON_AFTER_MERGING, 4 2 0 2 8, 8 8 0 0 0",
        "REPEATS_THE_MOVE,        2 2 4 4 0, 4 8 0 0 0",
        "REPEATS_THE_MOVE,        2 2 2 0 2, 8 0 0 0 0",
        "MERGES_AT_EVERY_STEP,    2 0 2 0 4, 8 0 0 0 0",
        "MERGES_THE_FAR_PAIR,     2 2 0 2 8, 2 4 8 0 0",
        "MERGES_BEFORE_SLIDING,   2 0 2 4 4, 2 2 8 0 0",
        "LEAVES_A_GAP,            2 0 2 8 0, 4 0 8 0 0"
    })
    void playsALineWrongly(WrongSlide slide, String before, String after) {
        long[] line = tiles(before);
        slide.play(line);
        assertThat(line).containsExactly(tiles(after));
    }

    private static long[] tiles(String line) {
        return Stream.of(line.split(" ")).mapToLong(Long::parseLong).toArray();
    }

    private static String counterexample(String board, int depth, Mistake mistake) {
        Attempt failed =
                judged(depth, given -> Reply.of(mistake.answer(given, depth))).apply(Board.parse(board));
        return Counterexample.withDiagnosis(MINE, failed, new Diagnosis(mistake, 30, 12));
    }

    @Test
    void showsTheFirstWrongMoveOnTheWayToTooHighAnAnswer() {
        Mistake twice = new Mistake.InMove(WrongSlide.MERGES_WITH_NEXT_TILE, ALL_DIRECTIONS);
        assertThat(counterexample("3  2 0 0  0 2 0  0 0 4", 2, twice)).endsWith("""
                # expected: 4
                # actual:   8
                # mistake:  a tile merges twice in one move
                # moves:    up, left (to 8 with this mistake)
                # after up:
                #     2 2 4
                #     0 0 0
                #     0 0 0
                # move 2, left, is the first to go wrong. It should give:
                #     4 4 0
                #     0 0 0
                #     0 0 0
                # but with this mistake it gives:
                #     8 0 0
                #     0 0 0
                #     0 0 0
                # evidence: this mistake gives the program's answer on all 30 boards compared, including 12 wrong answers
                """);
    }

    @Test
    void showsTheFirstWrongMoveOnTheWayToTheRightAnswer() {
        Mistake gap = new Mistake.InMove(WrongSlide.MERGES_BEFORE_SLIDING, ALL_DIRECTIONS);
        assertThat(counterexample("3  2 0 2  0 0 0  0 0 0", 1, gap))
                .contains(
                        "left (to 4 by the rules)\n# move 1, left, is the first to go wrong. It should give:\n#     4 0 0\n")
                .contains("it gives:\n#     2 2 0\n");
    }

    @Test
    void showsTheMoveThatIsTooManyOrMissing() {
        assertThat(counterexample("2  2 2  4 0", 1, new Mistake.InMoveCount(2)))
                .contains("# move 2, up, is one too many\n");
        assertThat(counterexample("2  2 2  4 0", 2, new Mistake.InMoveCount(1)))
                .contains("# move 2, up, is never made, or its board is never looked at\n");
    }
}
