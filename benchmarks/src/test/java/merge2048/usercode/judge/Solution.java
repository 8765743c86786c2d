package merge2048.usercode.judge;

import java.io.File;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import merge2048.board.Board;
import merge2048.usercode.programs.Program;
import merge2048.usercode.programs.Reply;

/** A solution as one might write it for the judge, with one planted fault. It shares no code with the library. */
final class Solution {
    /** Stands for a solution where only its name is needed. */
    static final Program MINE = new Program("mine", List.of(), "", new File(""), List.of(), "");

    private static final int UP = 0;
    private static final int DOWN = 1;
    private static final int LEFT = 2;
    private static final int RIGHT = 3;

    private final Fault fault;
    private final int size;
    private final int depth;
    private final Set<String> visited = new HashSet<>();
    private final int[] bestAtDepth;
    private int best;
    private int total;

    private Solution(Fault fault, int size, int depth) {
        this.fault = fault;
        this.size = size;
        this.depth = depth + (fault == Fault.ONE_MOVE_TOO_MANY ? 1 : fault == Fault.ONE_MOVE_TOO_FEW ? -1 : 0);
        bestAtDepth = new int[this.depth + 1];
    }

    /** A program that takes no time, held to the answers at this depth. */
    static Function<Board, Attempt> judged(int depth, Function<Board, Reply> program) {
        return board -> Attempt.of(board, depth, program.apply(board), Duration.ZERO);
    }

    static Reply run(Fault fault, Board board, int depth) {
        int size = board.size();
        int[] cells = new int[size * size];
        Arrays.setAll(cells, cell -> (int) board.tile(cell / size, cell % size));
        if ((fault == Fault.SIZE_ONE_PRINTS_ZERO && size == 1)
                || (fault == Fault.LONE_TILE_PRINTS_ZERO && count(cells) == 1)) {
            return Reply.of(0);
        }
        Solution solution = new Solution(fault, size, depth);
        solution.total = Arrays.stream(cells).sum();
        try {
            solution.search(cells, 0, -1, true);
            return Reply.of(solution.best);
        } catch (ArrayIndexOutOfBoundsException e) {
            return Reply.fault(Reply.Kind.CRASH, "crashed");
        }
    }

    private void search(int[] cells, int moves, int last, boolean lastMerged) {
        int largest = 0;
        for (int cell = 0; cell < cells.length - (fault == Fault.LAST_ROW_NOT_SCANNED && size > 1 ? size : 0); cell++) {
            largest = Math.max(largest, cells[cell]);
        }
        if (moves > 0 || fault != Fault.START_NOT_COUNTED) {
            best = Math.max(best, largest);
        }
        if (moves == depth || isPruned(cells, largest, moves)) {
            return;
        }
        for (int direction = UP; direction <= RIGHT; direction++) {
            int[] next = move(cells, direction);
            boolean unchanged = Arrays.equals(next, cells);
            if (unchanged && fault == Fault.STOPS_AT_A_MOVE_THAT_CHANGES_NOTHING) {
                return;
            }
            boolean merged = count(next) < count(cells);
            if (!unchanged && !isSkipped(moves, last, direction, lastMerged, merged)) {
                search(next, moves + 1, direction, merged);
            }
            if (fault == Fault.STATE_NOT_RESTORED) {
                System.arraycopy(next, 0, cells, 0, cells.length);
            }
        }
    }

    private boolean isPruned(int[] cells, int largest, int moves) {
        bestAtDepth[moves] = Math.max(bestAtDepth[moves], largest);
        int left = depth - moves;
        return switch (fault) {
            case VISITED_IGNORES_DEPTH -> !visited.add(Arrays.toString(cells));
            case VISITED_IGNORES_PLACES ->
                !visited.add(
                        moves + Arrays.toString(Arrays.stream(cells).sorted().toArray()));
            case BOUND_ONE_MOVE_SHORT -> largest << (left - 1) <= best;
            case BOUND_BY_BEST_AT_THIS_DEPTH -> largest < bestAtDepth[moves];
            case GIVES_UP_ON_A_LATE_START -> moves == depth - 1 && largest == bestAtDepth[0];
            case STOPS_AT_2048 -> best >= 2048;
            case MERGES_ACROSS_LINES, LAST_ROW_NOT_SCANNED, STATE_NOT_RESTORED -> false;
            default -> largest << left <= best || 2 * best > total; // sound, and keeps the tests quick
        };
    }

    private boolean isSkipped(int moves, int last, int direction, boolean lastMerged, boolean merged) {
        return switch (fault) {
            case NEVER_UP -> direction == UP;
            case FIRST_MOVE_NEVER_RIGHT -> moves == 0 && direction == RIGHT;
            case NEVER_THE_SAME_DIRECTION_TWICE -> direction == last;
            case NEVER_THE_OPPOSITE_DIRECTION -> direction == (last ^ 1);
            case NEVER_LEFT_TWICE -> direction == LEFT && last == LEFT;
            case ONLY_MOVES_THAT_MERGE -> !merged;
            case NO_TWO_MOVES_WITHOUT_A_MERGE -> !merged && !lastMerged;
            default -> false;
        };
    }

    private int[] move(int[] cells, int direction) {
        int[] next = new int[cells.length];
        boolean[] merged = new boolean[size];
        int lastOfLineBefore = -1;
        for (int line = 0; line < size; line++) {
            boolean backward = (fault == Fault.WRONG_PAIR_OF_THREE
                    || (fault == Fault.WRONG_PAIR_OF_THREE_DOWN_ONLY && direction == DOWN));
            int[] tiles = new int[fault == Fault.ARRAY_ONE_TOO_SMALL ? 19 : 20];
            for (int i = 0; i < size; i++) {
                tiles[i] = cells[cell(direction, line, backward ? size - 1 - i : i)];
            }
            if (fault == Fault.MERGES_ACROSS_LINES && lastOfLineBefore >= 0 && next[lastOfLineBefore] == tiles[0]) {
                next[lastOfLineBefore] *= 2;
                tiles[0] = 0;
            }
            merged = fault == Fault.MERGED_FLAGS_NEVER_CLEARED ? merged : new boolean[size];
            boolean stays = (fault == Fault.LAST_OF_TWENTY_LINES_STAYS && line == 19)
                    || (fault == Fault.MIDDLE_OF_FIVE_OR_MORE_LINES_STAYS && size >= 5 && 2 * line + 1 == size);
            int count = stays ? size : slide(tiles, merged, direction);
            for (int i = 0; i < count; i++) {
                boolean reversed = backward || (fault == Fault.RIGHT_IS_MIRRORED && direction == RIGHT);
                next[cell(direction, line, i)] = tiles[reversed ? count - 1 - i : i];
            }
            lastOfLineBefore = count == size ? cell(direction, line, size - 1) : -1;
        }
        return next;
    }

    /** Plays a line in place, and returns how many of its cells are then in use. */
    private int slide(int[] tiles, boolean[] merged, int direction) {
        int count = 0;
        int merges = 0;
        int gaps = 0;
        int equalTiles = 0;
        int previous = 0;
        for (int i = 0; i < size; i++) {
            int tile = tiles[i];
            if (tile == 0) {
                gaps++;
                continue;
            }
            equalTiles = tile == previous ? equalTiles + 1 : 1;
            previous = tile;
            while (fault == Fault.SLIDES_FOUR_CELLS_AT_MOST && i - count > 4) {
                tiles[count++] = 0;
            }
            if (count > 0
                    && tiles[count - 1] == tile
                    && (!merged[count - 1] || mergesAgain(direction, i, count - 1))
                    && !refusesMerge(tile, gaps, merges)) {
                tiles[count - 1] = fault == Fault.TILES_IN_A_SHORT ? (short) (2 * tile) : 2 * tile;
                merged[count - 1] = fault != Fault.MERGES_AGAIN_AFTER_A_GAP || gaps == 0;
                merges++;
                if (fault == Fault.NEW_TILE_MERGES_FORWARD && count > 1 && tiles[count - 2] == 2 * tile) {
                    tiles[--count - 1] *= 2;
                    merged[count] = false;
                }
            } else if (fault != Fault.FIFTH_EQUAL_TILE_IS_LOST || equalTiles != 5) {
                tiles[count++] = tile;
            }
            gaps = 0;
        }
        if (fault == Fault.FULL_LINE_OVERRUNS_ARRAY) {
            tiles[count] = 0;
        }
        return count;
    }

    private boolean mergesAgain(int direction, int from, int to) {
        return switch (fault) {
            case MERGES_AGAIN -> true;
            case MERGES_AGAIN_RIGHT_ONLY -> direction == RIGHT;
            case MERGED_FLAGS_FOR_FOUR_CELLS -> to >= 4;
            case MERGED_FLAGS_IN_EIGHT_BITS -> from >= 8;
            case MERGED_FLAGS_IN_SIXTEEN_BITS -> from >= 16;
            default -> false;
        };
    }

    private boolean refusesMerge(int tile, int gaps, int merges) {
        return switch (fault) {
            case NO_MERGE_ACROSS_GAP -> gaps > 0;
            case NO_MERGE_ACROSS_THREE_GAPS -> gaps >= 3;
            case ONE_MERGE_PER_LINE -> merges >= 1;
            case TWO_MERGES_PER_LINE -> merges >= 2;
            case NO_MERGE_ABOVE_1024 -> tile > 1024;
            case INTEGERS_COMPARED_BY_IDENTITY -> tile > 127;
            default -> false;
        };
    }

    private int cell(int direction, int line, int fromWall) {
        int along = direction == UP || direction == LEFT ? fromWall : size - 1 - fromWall;
        return direction == UP || direction == DOWN ? along * size + line : line * size + along;
    }

    private static int count(int[] cells) {
        int count = 0;
        for (int cell : cells) {
            count += cell == 0 ? 0 : 1;
        }
        return count;
    }
}
