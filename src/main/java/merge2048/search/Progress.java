package merge2048.search;

/** How far the search of one board has got. This class serves a thread that works alone, and {@link Team} several. */
sealed class Progress permits Team {
    private volatile long best;

    /** The largest tile found so far. */
    final long best() {
        return best;
    }

    final void reset() {
        best = 0;
    }

    final void found(long tile) {
        if (tile > best) { // rare, so threads seldom wait for each other
            synchronized (this) {
                best = Math.max(best, tile);
            }
        }
    }

    /** Whether this thread is the one to search a numbered part of the tree. If so, it must. */
    boolean claim(int part) {
        return true;
    }
}
