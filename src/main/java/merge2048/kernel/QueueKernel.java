package merge2048.kernel;

/**
 * Enqueues a line's tiles from the wall outward, then dequeues them, two at once where they are equal.
 *
 * <pre>2 0 2 4  ->  queue (head) 2 2 4]  ->  4 4 0 0</pre>
 *
 * Two passes per line, and one unpredictable branch per cell in each.
 */
final class QueueKernel extends BuiltInKernel {
    QueueKernel() {
        super("queue", "enqueue a line's tiles, dequeue them in pairs");
    }

    @Override
    public Workspace open(int size, int slots) {
        return new LineWorkspace(this, size, slots) {
            private final int[] queue = new int[size];

            @Override
            void slide(int[] from, int[] to, int wall, int step) {
                int tail = 0;
                for (int i = 0; i < size; i++) {
                    int tile = from[wall + i * step];
                    if (tile != 0) {
                        queue[tail++] = tile;
                    }
                }
                for (int head = 0, cell = wall; head < tail; cell += step) {
                    int tile = queue[head++];
                    if (head < tail && queue[head] == tile) {
                        head++;
                        tile++;
                    }
                    to[cell] = tile;
                }
            }
        };
    }
}
