package merge2048.usercode.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;

/**
 * Boards whose answer takes every move allowed, so that a search that skips anything is likely to miss it.
 *
 * <p>A board's <em>needs</em> are the kinds of step that every way to its answer contains, such as "the same direction
 * twice" or "move 3 merges nothing". A program that never takes such a step must get that board wrong. So each board
 * starts as one large tile, split into pieces and scattered, and its cells are then swapped about in search of the needs
 * that the boards before it had least often.
 */
final class HardBoards {
    private static final int FRESH_CANDIDATES = 16;
    private static final int SWAPS = 100;

    /** A board with more ways to its answer than this is too easy to be worth listing them. */
    private static final int MOST_WAYS = 32;

    private record Candidate(Board board, Set<String> needs, double score) {}

    private final Random random;
    private final Answers answers = new Answers();
    private final Map<String, Integer> timesNeeded = new HashMap<>();
    private final Map<Integer, Board> latest = new HashMap<>();

    HardBoards(Random random) {
        this.random = random;
    }

    /** A board whose answer takes exactly so many moves, or as nearly so as was found. */
    Board next(int size, int moves) {
        Candidate best = rate(scattered(size, moves), moves);
        // A rare need, once found, is wanted in the other three directions too.
        Board turned = latest.getOrDefault(size, best.board);
        for (int i = 0; i < 3; i++) {
            turned = turned(turned);
            best = better(best, turned, moves);
        }
        for (int i = 0; i < FRESH_CANDIDATES + SWAPS; i++) {
            best = better(best, i < FRESH_CANDIDATES ? scattered(size, moves) : swapped(best.board), moves);
        }
        latest.put(size, best.board);
        best.needs.forEach(need -> timesNeeded.merge(need, 1, Integer::sum));
        return best.board;
    }

    private Candidate better(Candidate best, Board board, int moves) {
        Candidate other = rate(board, moves);
        return other.score >= best.score ? other : best;
    }

    private static Board turned(Board board) {
        return TestBoards.board(board.size(), (row, column) -> board.tile(column, board.size() - 1 - row));
    }

    /** The pieces of one tile, and on every other board some small tiles that get in their way. */
    private Board scattered(int size, int moves) {
        int count = Math.min(size * size, moves + 1 + random.nextInt(moves + 1));
        List<Long> cells = new ArrayList<>(List.of(2 * TestBoards.LARGEST_TILE));
        while (cells.size() < Math.max(count, 2)) {
            Collections.sort(cells);
            int piece = random.nextBoolean() ? 0 : random.nextInt(cells.size()); // the smallest makes a long chain
            if (cells.get(piece) > 2) {
                cells.set(piece, cells.get(piece) / 2);
                cells.add(cells.get(piece));
            }
        }
        boolean high = random.nextBoolean();
        long most = Collections.max(cells);
        long least = Collections.min(cells);
        cells.replaceAll(tile -> high ? tile * TestBoards.LARGEST_TILE / most : tile * 2 / least);
        double clutter = random.nextBoolean() ? 0 : random.nextDouble();
        while (cells.size() < size * size) {
            cells.add(random.nextDouble() < clutter ? 2L << random.nextInt(5) : 0);
        }
        Collections.shuffle(cells, random);
        return TestBoards.board(size, (row, column) -> cells.get(row * size + column));
    }

    private Board swapped(Board board) {
        int size = board.size();
        int a = random.nextInt(size * size);
        int b = random.nextInt(size * size);
        return TestBoards.board(size, (row, column) -> {
            int cell = row * size + column;
            int from = cell == a ? b : cell == b ? a : cell;
            return board.tile(from / size, from % size);
        });
    }

    /**
     * Each move to spare costs a point. With none to spare, each need earns up to one, the more the rarer it is. A kind of
     * step that only most ways contain earns a part of that, which leads the swaps toward making it a need.
     */
    private Candidate rate(Board board, int moves) {
        long answer = answers.of(board, moves);
        int fewest = moves;
        while (fewest > 0 && answers.reaches(board, fewest - 1, answer)) {
            fewest--;
        }
        List<Set<String>> ways = new ArrayList<>();
        if (fewest == moves && moves > 0) {
            listWays(board, moves, answer, new ArrayList<>(), ways);
        }
        if (ways.isEmpty() || ways.size() > MOST_WAYS) {
            return new Candidate(board, Set.of(), fewest - moves);
        }
        Map<String, Integer> waysWith = new HashMap<>();
        ways.forEach(way -> way.forEach(kind -> waysWith.merge(kind, 1, Integer::sum)));
        Set<String> needs = new HashSet<>();
        double score = 0;
        for (Map.Entry<String, Integer> kind : waysWith.entrySet()) {
            double share = (double) kind.getValue() / ways.size();
            score += StrictMath.pow(share / (1 + timesNeeded.getOrDefault(kind.getKey(), 0)), 3);
            if (kind.getValue() == ways.size()) {
                needs.add(kind.getKey());
            }
        }
        return new Candidate(board, needs, score);
    }

    /** Adds the kinds of step in each way to the answer that begins with these steps. */
    private void listWays(Board board, int movesLeft, long answer, List<Step> steps, List<Set<String>> ways) {
        if (movesLeft == 0) {
            ways.add(Step.kindsOf(steps));
            return;
        }
        for (Direction direction : Direction.values()) {
            Board after = Rules.move(board, direction);
            if (ways.size() <= MOST_WAYS && answers.reaches(after, movesLeft - 1, answer)) {
                steps.add(new Step(board, direction, after));
                listWays(after, movesLeft - 1, answer, steps, ways);
                steps.remove(steps.size() - 1);
            }
        }
    }
}
