package merge2048.usercode.judge;

import static merge2048.usercode.judge.Attempt.answer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.search.Search;

/**
 * Picks, among random boards, those whose answer a small fault will change. A <em>way</em> is a sequence of moves that
 * makes a given tile.
 *
 * <ul>
 *   <li>A <em>narrow</em> board has few ways to its answer. A program that skips or spoils them answers too low.
 *   <li>A <em>near miss</em> has many ways to a larger tile, all one move too long. A program that gains a move on any of
 *       them answers too high.
 * </ul>
 */
final class HardBoards {
    private static final int MOST_NARROW_WAYS = 16;
    private static final int MOST_NEAR_WAYS = 100;
    private static final int MOST_TURNED = 32;

    private final Random random;
    private final int depth;

    /** For each kind of step, how many narrow boards so far could not be solved without it. */
    private final Map<String, Integer> timesNeeded = new HashMap<>();

    /** Narrow boards, turned, the latest first. A rare step, once found, is wanted in the other three directions too. */
    private final List<Board> turned = new ArrayList<>();

    HardBoards(Random random, int depth) {
        this.random = random;
        this.depth = depth;
    }

    /** Prefers a board that needs the kinds of step that earlier ones needed least, such as "left then left". */
    Board narrow(List<Board> candidates, int swaps) {
        Stream<Board> earlier = turned.stream().limit(MOST_TURNED);
        Board board = best(Stream.concat(candidates.stream(), earlier).toList(), swaps, this::narrowness);
        for (Board turn = quarterTurn(board); !turn.equals(board) && turn.size() <= 8; turn = quarterTurn(turn)) {
            turned.add(0, turn);
        }
        shares(board).forEach((kind, share) -> {
            boolean inEveryWay = share == 1;
            timesNeeded.merge(kind, inEveryWay ? 1 : 0, Integer::sum);
        });
        return board;
    }

    Board nearMiss(List<Board> candidates, int swaps) {
        int moves = Math.min(depth + 1, Search.MAX_DEPTH);
        ToDoubleFunction<Board> waysToNextTile = board ->
                ways(board, moves, 2 * answer(board, depth), MOST_NEAR_WAYS).size();
        return best(candidates, swaps, waysToNextTile);
    }

    /** Takes the best candidate, then swaps two of its cells so many times, and keeps each swap that does no harm. */
    private Board best(List<Board> candidates, int swaps, ToDoubleFunction<Board> rating) {
        Board best = candidates.get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < candidates.size() + swaps; i++) {
            Board board = i < candidates.size() ? candidates.get(i) : swapped(best);
            double score = rating.applyAsDouble(board);
            if (score >= bestScore) {
                best = board;
                bestScore = score;
            }
        }
        return best;
    }

    private static Board quarterTurn(Board board) {
        return TestBoards.board(board.size(), (row, column) -> board.tile(column, board.size() - 1 - row));
    }

    private Board swapped(Board board) {
        int size = board.size();
        List<Long> cells = new ArrayList<>(TestBoards.cells(board).boxed().toList());
        Collections.swap(cells, random.nextInt(cells.size()), random.nextInt(cells.size()));
        return TestBoards.board(size, (row, column) -> cells.get(row * size + column));
    }

    /**
     * Rates a board. If fewer moves reach its answer too, it gets minus one for each move to spare. Otherwise it gets up to
     * one point for each kind of step: the full point if all its ways have that step, and no earlier board needed it.
     */
    private double narrowness(Board board) {
        long answer = answer(board, depth);
        long spareMoves = IntStream.range(0, depth)
                .filter(fewer -> reaches(board, fewer, answer))
                .count();
        if (spareMoves > 0) {
            return -spareMoves;
        }
        return shares(board).entrySet().stream()
                .mapToDouble(kind -> points(kind.getKey(), kind.getValue()))
                .sum();
    }

    /** The cube makes one step that is both needed and new outweigh many common ones. */
    private double points(String kind, double shareOfWays) {
        return StrictMath.pow(shareOfWays / (1 + timesNeeded.getOrDefault(kind, 0)), 3);
    }

    /** For each kind of step, the share of the ways to the answer that contain it. Empty if there are many ways. */
    private Map<String, Double> shares(Board board) {
        List<List<Direction>> ways = ways(board, depth, answer(board, depth), MOST_NARROW_WAYS + 1);
        Map<String, Double> shares = new HashMap<>();
        if (ways.size() <= MOST_NARROW_WAYS) {
            ways.forEach(way -> kindsOfStep(board, way).forEach(kind -> shares.merge(kind, 1.0, Double::sum)));
            shares.replaceAll((kind, count) -> count / ways.size());
        }
        return shares;
    }

    /** The kinds of step in one way, each of which a wrong search may skip. Their names serve only to tell them apart. */
    private static Set<String> kindsOfStep(Board start, List<Direction> way) {
        Set<String> kinds = new HashSet<>();
        Board before = start;
        boolean lastMergedNothing = false;
        for (int i = 0; i < way.size(); i++) {
            Board after = Rules.move(before, way.get(i));
            kinds.add("move " + i + " is " + way.get(i));
            kinds.add("by move " + i + " the largest tile has grown " + after.largest() / start.largest() + " times");
            kinds.add("move " + i + (reaches(start, i + 1, 2 * after.largest()) ? " falls behind" : " keeps up"));
            if (i > 0) {
                kinds.add(way.get(i - 1) + " then " + way.get(i));
            }
            if (i > 0 && way.get(i - 1) == way.get(i)) {
                kinds.add(way.get(i) + " twice"); // rarely needed and often skipped, so it counts double
            }
            boolean mergesNothing = tiles(after) == tiles(before);
            if (mergesNothing) {
                kinds.add("move " + i + " merges nothing");
                kinds.add(lastMergedNothing ? "two moves in a row merge nothing" : "a move merges nothing");
            }
            lastMergedNothing = mergesNothing;
            before = after;
        }
        return kinds;
    }

    private static long tiles(Board board) {
        return TestBoards.cells(board).filter(tile -> tile != 0).count();
    }

    /** The first {@code most} ways of exactly so many moves to a tile. */
    private static List<List<Direction>> ways(Board board, int moves, long tile, int most) {
        if (moves == 0) {
            return List.of(new ArrayList<>());
        }
        List<List<Direction>> ways = new ArrayList<>();
        for (Direction direction : Direction.values()) {
            Board after = Rules.move(board, direction);
            if (ways.size() < most && reaches(after, moves - 1, tile)) {
                for (List<Direction> way : ways(after, moves - 1, tile, most - ways.size())) {
                    way.add(0, direction);
                    ways.add(way);
                }
            }
        }
        return ways;
    }

    private static boolean reaches(Board board, int moves, long tile) {
        return board.ceiling(moves) >= tile && answer(board, moves) >= tile;
    }
}
