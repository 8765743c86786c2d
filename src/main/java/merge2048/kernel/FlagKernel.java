package merge2048.kernel;

/**
 * Settles each tile next to the last one settled, or merges it into that one unless its merged flag is set. Only the
 * last tile's flag can matter, so there is one flag and no buffer.
 *
 * <pre>2 0 2 4  ->  2 . . .  ->  4* . . .  ->  4* 4 0 0      (* merged)</pre>
 *
 * One pass per line, and two unpredictable branches per cell.
 */
final class FlagKernel extends BuiltInKernel {
    FlagKernel() {
        super("flag", "settle each tile, with a merged flag");
    }

    @Override
    public Workspace open(int size, int slots) {
        return new LineWorkspace(this, size, slots) {
            @Override
            void slide(int[] from, int[] to, int wall, int step) {
                int last = wall - step;
                boolean merged = true; // nothing merges into the wall
                for (int i = 0; i < size; i++) {
                    int tile = from[wall + i * step];
                    if (tile == 0) {
                        continue;
                    }
                    if (!merged && to[last] == tile) {
                        to[last] = tile + 1;
                        merged = true;
                    } else {
                        last += step;
                        to[last] = tile;
                        merged = false;
                    }
                }
            }
        };
    }
}
