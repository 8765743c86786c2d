package merge2048.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;

/** The part of the wide check that plays the {@link Samples} of one size. */
final class SizeCheck {
    private final MergeKernel kernel;
    private final int size;
    private final List<Board> small;
    private final List<Board> large;
    private final List<Board> everyTile;

    SizeCheck(MergeKernel kernel, int size) {
        this.kernel = kernel;
        this.size = size;
        int top = Samples.topExponent(kernel);
        small = Samples.taken(kernel, Samples.smallTiles(size));
        large = Samples.taken(kernel, Samples.largeTiles(size, top));
        everyTile = Samples.taken(kernel, Samples.everyTile(size, top));
    }

    /** Whether the kernel overrides {@code refusal}, and rules this size out. */
    boolean isRefused() {
        return small.isEmpty();
    }

    /** Most wrong kernels fail on the few boards of small tiles, so those are played before the many lines are made. */
    boolean passes() {
        return isRefused()
                || (Mismatch.in(() -> new Trial(kernel, small.get(0)).playOnce(small))
                                .isEmpty()
                        && wrongMove().isEmpty()
                        && wrongGameCall().isEmpty());
    }

    /** The first wrong move, on the board on which it was found. */
    Optional<Mismatch> wrongMove() {
        return isRefused() ? Optional.empty() : Mismatch.in(this::playMoves);
    }

    /** The first wrong call of a method that serves a game. */
    Optional<Mismatch> wrongGameCall() {
        List<Board> all =
                Stream.of(small, large, everyTile).flatMap(List::stream).toList();
        return isRefused() ? Optional.empty() : Mismatch.in(() -> new GameTrial(kernel, size).play(all));
    }

    /** Each kind of board has batches of its own, since a wide kernel may pick its code by the largest tile of a batch. */
    private void playMoves() {
        Trial trial = new Trial(kernel, small.get(0));
        trial.playOnce(Samples.taken(kernel, Samples.lines(size, size <= kernel.minSize())));
        trial.playTwice(small);
        trial.playTwice(large);
        trial.playOnce(everyTile);
        trial.playOnce(small.subList(0, 1)); // into slots that held large tiles
    }
}
