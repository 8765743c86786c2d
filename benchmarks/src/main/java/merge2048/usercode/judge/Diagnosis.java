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

    /** A program that searches deeper is slow. If the time runs out, so many new wrong answers will do for it. */
    private static final int NEEDED_OF_A_DEEPER_SEARCH = 3;

    private static final int MOST_BOARDS_DRAWN = 5000;
    private static final int MOST_MOVES_ON_ANY_BOARD = 6;

    /**
     * Drops each mistake that does not give the program's answers so far, and then tries new small boards. First it
     * picks boards that tell the remaining mistakes apart, until all of them would be explained alike. Then it takes
     * boards as they come. A right answer is little evidence, so at last it picks boards that the mistakes get wrong.
     *
     * @param earlier all attempts so far, including {@code failed}
     * @return empty if no mistake remains, or the evidence is not in before {@code end}
     */
    static Optional<Diagnosis> find(
            Attempt failed, Collection<Attempt> earlier, Function<Board, Attempt> program, Instant end) {
        if (failed.actual().kind() != Reply.Kind.ANSWER || isTooLarge(failed, failed.depth())) {
            return Optional.empty();
        }
        int depth = failed.depth();
        List<Attempt> compared = new ArrayList<>(earlier);
        compared.removeIf(attempt -> isTooLarge(attempt, depth));
        // Wrong answers on small boards come first, since they rule out the most for the least work.
        compared.sort(comparing(Attempt::passed)
                .thenComparingInt(attempt -> attempt.board().size()));
        List<Mistake> suspects = new ArrayList<>(Mistake.all(depth));
        suspects.removeIf(mistake -> mistake instanceof Mistake.InMoveCount count
                && compared.stream().anyMatch(attempt -> isTooLarge(attempt, count.moves())));
        compared.forEach(attempt -> suspects.removeIf(mistake -> !attempt.fits(mistake)));

        TestBoards boards = new TestBoards(depth, 0);
        boolean toldApart = haveOneExplanation(suspects, failed);
        int newWrongAnswers = 0;
        int unselected = 0;
        for (int drawn = 0; drawn < MOST_BOARDS_DRAWN && !suspects.isEmpty() && now().isBefore(end); drawn++) {
            Board board = boards.small();
            if (toldApart && unselected < UNSELECTED_BOARDS) {
                unselected++;
            } else if (toldApart && newWrongAnswers >= NEW_WRONG_ANSWERS_NEEDED) {
                return Optional.of(of(suspects.get(0), compared));
            } else {
                long reference = toldApart
                        ? Attempt.answer(board, depth)
                        : suspects.get(0).answer(board, depth);
                if (suspects.stream().allMatch(mistake -> mistake.answer(board, depth) == reference)) {
                    continue;
                }
            }
            Attempt attempt = program.apply(board);
            compared.add(attempt);
            newWrongAnswers += attempt.passed() ? 0 : 1;
            if (suspects.removeIf(mistake -> !attempt.fits(mistake))) {
                toldApart = haveOneExplanation(suspects, failed);
            }
        }
        boolean searchesDeeper =
                toldApart && suspects.get(0) instanceof Mistake.InMoveCount count && count.moves() > depth;
        return searchesDeeper && newWrongAnswers >= NEEDED_OF_A_DEEPER_SEARCH
                ? Optional.of(of(suspects.get(0), compared))
                : Optional.empty();
    }

    private static Diagnosis of(Mistake mistake, List<Attempt> compared) {
        return new Diagnosis(
                mistake,
                compared.size(),
                compared.stream().filter(any -> !any.passed()).count());
    }

    /** Two ways to merge twice may give the same answers on nearly all boards, and the same first wrong move. */
    private static boolean haveOneExplanation(List<Mistake> suspects, Attempt failed) {
        return suspects.stream()
                        .map(mistake -> Counterexample.explanation(failed, mistake))
                        .distinct()
                        .count()
                == 1;
    }

    /** Whether the model of a mistake, searching so many moves deep, might take minutes. */
    private static boolean isTooLarge(Attempt attempt, int moves) {
        return moves > MOST_MOVES_ON_ANY_BOARD && attempt.board().size() > TestBoards.SMALL_SIZE;
    }
}
