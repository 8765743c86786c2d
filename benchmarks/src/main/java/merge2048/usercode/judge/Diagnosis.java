package merge2048.usercode.judge;

import static java.time.Instant.now;
import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import merge2048.board.Board;
import merge2048.usercode.programs.Reply;

/**
 * A usual mistake that gives a program's answer on every board compared.
 *
 * @param boards how many boards were compared
 * @param wrongAnswers on how many of them the answer is wrong
 */
record Diagnosis(Mistake mistake, int boards, long wrongAnswers) {
    /** So many new boards are tried whatever their answer, to catch a program that is wrong where the mistake is not. */
    private static final int UNSELECTED_BOARDS = 16;

    /** Earlier wrong answers do not count toward these, since they are all on variants of one board. */
    private static final int NEW_WRONG_ANSWERS_NEEDED = 10;

    private static final int MOST_BOARDS_DRAWN = 5000;
    private static final int MOST_MOVES_ON_ANY_BOARD = 6;

    /**
     * Drops each mistake that does not give the program's answers so far, and then tries new small boards. A right answer
     * is little evidence, so it picks boards that a remaining mistake gets wrong. Once it has enough of those, it picks
     * boards that tell the remaining mistakes apart, until all of them would be explained alike.
     *
     * @param earlier all attempts so far, including {@code failed}
     * @return empty if no mistake remains, or the evidence is not in before {@code end}
     */
    static Optional<Diagnosis> find(
            Attempt failed, Collection<Attempt> earlier, Function<Board, Reply> program, Instant end) {
        if (failed.actual().kind() != Reply.Kind.ANSWER || isTooLarge(failed)) {
            return Optional.empty();
        }
        List<Attempt> compared = new ArrayList<>(earlier);
        compared.removeIf(Diagnosis::isTooLarge);
        // Wrong answers on small boards come first, since they rule out the most for the least work.
        compared.sort(comparing(Attempt::passed)
                .thenComparingInt(attempt -> attempt.board().size()));
        List<Mistake> suspects = new ArrayList<>(Mistake.all());
        compared.forEach(attempt -> suspects.removeIf(mistake -> !attempt.fits(mistake)));

        int depth = failed.depth();
        TestBoards boards = new TestBoards(depth, 0);
        int stillNeeded = NEW_WRONG_ANSWERS_NEEDED;
        for (int drawn = 0; drawn < MOST_BOARDS_DRAWN && !suspects.isEmpty() && now().isBefore(end); drawn++) {
            Board board = boards.small();
            if (drawn >= UNSELECTED_BOARDS) {
                long reference = stillNeeded > 0
                        ? Attempt.answer(board, depth)
                        : suspects.get(0).answer(board, depth);
                if (suspects.stream().allMatch(mistake -> mistake.answer(board, depth) == reference)) {
                    continue;
                }
            }
            Attempt attempt = Attempt.of(board, depth, program);
            compared.add(attempt);
            suspects.removeIf(mistake -> !attempt.fits(mistake));
            stillNeeded -= attempt.passed() ? 0 : 1;
            if (stillNeeded <= 0 && drawn + 1 >= UNSELECTED_BOARDS && haveOneExplanation(suspects, failed)) {
                long wrongAnswers =
                        compared.stream().filter(any -> !any.passed()).count();
                return Optional.of(new Diagnosis(suspects.get(0), compared.size(), wrongAnswers));
            }
        }
        return Optional.empty();
    }

    /** Two ways to merge twice may give the same answers on nearly all boards, and the same first wrong move. */
    private static boolean haveOneExplanation(List<Mistake> suspects, Attempt failed) {
        return suspects.stream()
                        .map(mistake -> Counterexample.explanation(failed, mistake))
                        .distinct()
                        .count()
                == 1;
    }

    /** Whether the model of a mistake, which prunes nothing, might take minutes. */
    private static boolean isTooLarge(Attempt attempt) {
        return attempt.depth() > MOST_MOVES_ON_ANY_BOARD && attempt.board().size() > TestBoards.SMALL_SIZE;
    }
}
