package merge2048.kernel;

/**
 * Pushes a line's tiles from the far end, so that the wall's tile is on top, then pops them, in pairs where they are
 * equal.
 *
 * <pre>2 0 2 4  ->  stack [4 2 2 (top)  ->  4 4 0 0</pre>
 *
 * Two passes per line, and one unpredictable branch per cell in each.
 */
final class StackKernel extends BuiltInKernel {
    StackKernel() {
        super("stack", "push a line's tiles, pop them in pairs");
    }

    @Override
    public Workspace open(int size, int slots) {
        return new LineWorkspace(this, size, slots) {
            private final int[] stack = new int[size];

            @Override
            void slide(int[] from, int[] to, int wall, int step) {
                int height = 0;
                for (int i = size - 1; i >= 0; i--) {
                    int tile = from[wall + i * step];
                    if (tile != 0) {
                        stack[height++] = tile;
                    }
                }
                for (int cell = wall; height > 0; cell += step) {
                    int tile = stack[--height];
                    if (height > 0 && stack[height - 1] == tile) {
                        height--;
                        tile++;
                    }
                    to[cell] = tile;
                }
            }
        };
    }
}
