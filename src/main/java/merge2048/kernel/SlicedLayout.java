package merge2048.kernel;

import static merge2048.kernel.SlicedBatch.HIGH_PLANES;
import static merge2048.kernel.SlicedBatch.LOW_PLANES;

import java.util.Arrays;
import java.util.List;
import merge2048.board.Board;

/**
 * The bit-sliced layout of {@code swar} and {@code vector}: where a cell is kept, and how boards are loaded, read and
 * turned. A cell of 64 boards is a few {@code long}s, its <em>planes</em>: bit i of plane p is bit p of that cell's
 * exponent on board i.
 *
 * <p>A kernel slides a <em>strip</em> of lines at once, as many as it has {@code long}s in a register. The cells that
 * those lines have at one position are a <em>group</em>:
 *
 * <pre>
 * batch  margin | strip 0 | margin | strip 1 | ... | margin          one array
 * strip  group at position 0 (the wall) | group at position 1 | ...
 * group  plane 0 | plane 1 | plane 2 | plane 3
 * plane  line 0 | line 1 | ...                                       one register
 * </pre>
 *
 * The margins stay empty, and so do the spare lines of the last strip.
 */
abstract class SlicedLayout extends CheckedWorkspace {
    static final int LANES = Long.SIZE;

    /** The groups in a margin. They let a loop run a little past either end of a strip. */
    private static final int MARGIN = 2;

    final int strips;
    final SlicedBatch[] batches;

    /** For each strip, the cells that trade places in a turn: pairs of indexes, from the wall up to the diagonal. */
    private final int[][] swaps;

    private final int[] turnedLengths;

    SlicedLayout(MergeKernel kernel, int size, int slots) {
        super(kernel, size, slots);
        strips = strips(size, lines());
        turnedLengths = new int[strips];
        swaps = new int[strips][];
        for (int strip = 0; strip < strips; strip++) {
            swaps[strip] = swapsOf(strip);
        }
        batches = new SlicedBatch[slots];
        for (int slot = 0; slot < slots; slot++) {
            batches[slot] = newBatch();
        }
    }

    /** The lines in a strip, a power of two. A method, so that the JIT folds it into the indexes as a constant. */
    abstract int lines();

    /** Reverses the groups between two indexes, in the given lanes. A group is {@code group} longs. */
    abstract void reverse(long[] cells, int start, int end, int group, long lanes);

    static long slotBytes(int size, int lines) {
        return SlicedBatch.bytes(strips(size, lines), cells(size, lines));
    }

    private static int strips(int size, int lines) {
        return (size + lines - 1) / lines;
    }

    private static int cells(int size, int lines) {
        return (MARGIN + strips(size, lines) * (size + MARGIN)) * lines;
    }

    final SlicedBatch newBatch() {
        return new SlicedBatch(strips, cells(size, lines()), pad());
    }

    /** The unused longs at the start of each array. */
    int pad() {
        return 0;
    }

    /** The longs that a group has in the low planes. */
    final int group() {
        return LOW_PLANES * lines();
    }

    /** Where a strip starts in the low planes. */
    final int start(int strip) {
        return pad() + (MARGIN + strip * (size + MARGIN)) * group();
    }

    /** Where a strip ends in the low planes, without the part that is known to be empty. */
    final int end(SlicedBatch batch, int strip) {
        return start(strip) + batch.lengths[strip] * group();
    }

    private int strip(int line) {
        return line >> Integer.numberOfTrailingZeros(lines());
    }

    /** Where a cell starts in the low planes. */
    private int index(int line, int position) {
        return start(strip(line)) + position * group() + (line & (lines() - 1));
    }

    /** The same cell in the high planes: a group starts at half the index, and a line keeps its place within it. */
    private int highIndex(int index) {
        return (index + pad() + ((index - pad()) & (lines() - 1))) >> 1;
    }

    @Override
    public final void load(int slot, List<Board> boards) {
        checkLoad(boards);
        SlicedBatch batch = batches[slot];
        if (batch.tall()) {
            Arrays.fill(batch.high, 0);
        }
        Arrays.fill(batch.lengths, size);
        batch.top = 0;
        batch.rows = 0;
        batch.backward = 0;
        batch.linesBackward = 0;
        batch.reversed = 0;
        batch.packed = 0;
        for (int i = 0; i < boards.size(); i++) {
            long lanes = i == 0 ? -1 : 1L << i; // the first board replaces all that was there
            for (int span = boards.size(); span < LANES; span *= 2) {
                lanes |= lanes << span; // the boards repeat until the lanes are full
            }
            add(batch, boards.get(i), lanes);
        }
    }

    private void add(SlicedBatch batch, Board board, long lanes) {
        batch.top = Math.max(batch.top, Long.numberOfTrailingZeros(Math.max(board.largest(), 1)));
        for (int column = 0; column < size; column++) {
            for (int row = 0, index = index(column, 0); row < size; row++, index += group()) {
                int exponent = board.exponent(row, column);
                writeTwo(batch.low, index, exponent, lanes);
                writeTwo(batch.low, index + 2 * lines(), exponent >> 2, lanes);
                if (batch.tall()) {
                    writeTwo(batch.high, highIndex(index), exponent >> LOW_PLANES, lanes);
                }
            }
        }
    }

    /** Writes the two lowest bits to two planes of a cell. */
    private void writeTwo(long[] cells, int index, long bits, long lanes) {
        long first = -(bits & 1);
        long second = -((bits >> 1) & 1);
        cells[index] = lanes == -1 ? first : (cells[index] & ~lanes) | (first & lanes);
        cells[index + lines()] = lanes == -1 ? second : (cells[index + lines()] & ~lanes) | (second & lanes);
    }

    @Override
    public final long tile(int slot, int lane, int row, int column) {
        checkCell(lane, row, column);
        SlicedBatch batch = batches[slot];
        int line = flip(batch.linesBackward, lane, has(batch.rows, lane) ? row : column);
        int position = flip(batch.backward, lane, has(batch.rows, lane) ? column : row);
        int length = batch.lengths[strip(line)];
        if (position >= length) {
            return 0;
        }
        int index = index(line, has(batch.reversed, lane) ? length - 1 - position : position);
        int low = read(batch.low, index, LOW_PLANES, lane);
        int high = batch.tall() ? read(batch.high, highIndex(index), HIGH_PLANES, lane) : 0;
        return Board.faceValue((high << LOW_PLANES) | low);
    }

    private int read(long[] cells, int index, int planes, int lane) {
        int bits = 0;
        for (int plane = 0; plane < planes; plane++) {
            bits |= (int) ((cells[index + plane * lines()] >>> lane) & 1) << plane;
        }
        return bits;
    }

    private int flip(long lanes, int lane, int coordinate) {
        return has(lanes, lane) ? size - 1 - coordinate : coordinate;
    }

    private static boolean has(long lanes, int lane) {
        return ((lanes >>> lane) & 1) != 0;
    }

    @Override
    public final long largest(int slot) {
        return Board.faceValue(batches[slot].top);
    }

    /** Stores each strip the other way round in the given lanes. The boards read back as before. */
    final void reverse(SlicedBatch batch, long lanes) {
        for (int strip = 0; strip < strips; strip++) {
            int start = start(strip);
            int end = end(batch, strip);
            reverse(batch.low, start, end, group(), lanes);
            if (batch.tall()) {
                reverse(batch.high, batch.half(start), batch.half(end), group() / 2, lanes);
            }
        }
        batch.reversed ^= lanes;
    }

    /** Lets lines and positions trade places in the given lanes. The boards read back as before. */
    final void turn(SlicedBatch batch, long lanes) {
        if (batch.reversed != 0) {
            reverse(batch, batch.reversed);
        }
        int[] lengths = batch.lengths;
        // Position p becomes line p, whose tiles then end with the last strip that now reaches p.
        int reaching = strips;
        for (int strip = 0; strip < strips; strip++) {
            while (reaching > 0 && lengths[reaching - 1] <= strip * lines()) {
                reaching--;
            }
            turnedLengths[strip] = Math.min(reaching * lines(), size);
        }
        for (int strip = 0; strip < strips; strip++) {
            int longer = Math.max(lengths[strip], turnedLengths[strip]);
            int end = Math.min(2 * lines() * longer, swaps[strip].length); // later pairs are empty on both sides
            transpose(batch, swaps[strip], end, lanes);
            lengths[strip] = lanes == -1 ? turnedLengths[strip] : longer;
        }
        long differ = (batch.backward ^ batch.linesBackward) & lanes;
        batch.rows ^= lanes;
        batch.backward ^= differ;
        batch.linesBackward ^= differ;
        batch.packed &= ~lanes;
    }

    private int[] swapsOf(int strip) {
        int end = Math.min((strip + 1) * lines(), size);
        int[] pairs = new int[2 * lines() * end];
        int count = 0;
        for (int position = 0; position < end; position++) {
            for (int line = Math.max(strip * lines(), position + 1); line < end; line++) {
                pairs[count++] = index(line, position);
                pairs[count++] = index(position, line);
            }
        }
        return Arrays.copyOf(pairs, count);
    }

    private void transpose(SlicedBatch batch, int[] pairs, int end, long lanes) {
        long[] low = batch.low;
        for (int pair = 0; pair < end; pair += 2) {
            int i = pairs[pair];
            int j = pairs[pair + 1];
            swap(low, i, j, lanes);
            swap(low, i + lines(), j + lines(), lanes);
            swap(low, i + 2 * lines(), j + 2 * lines(), lanes);
            swap(low, i + 3 * lines(), j + 3 * lines(), lanes);
        }
        for (int pair = 0; pair < end && batch.tall(); pair += 2) {
            int i = highIndex(pairs[pair]);
            int j = highIndex(pairs[pair + 1]);
            swap(batch.high, i, j, lanes);
            swap(batch.high, i + lines(), j + lines(), lanes);
        }
    }

    static void swap(long[] cells, int i, int j, long lanes) {
        long a = cells[i];
        long b = cells[j];
        if (lanes == -1) { // common, and worth a branch
            cells[i] = b;
            cells[j] = a;
        } else {
            long differ = (a ^ b) & lanes;
            cells[i] = a ^ differ;
            cells[j] = b ^ differ;
        }
    }
}
