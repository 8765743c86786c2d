package merge2048.usercode.judge;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.joining;
import static merge2048.board.Direction.DOWN;
import static merge2048.board.Direction.LEFT;
import static merge2048.board.Direction.RIGHT;
import static merge2048.board.Direction.UP;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.board.Direction;
import merge2048.check.Rules;
import merge2048.search.Search;

/** One of the usual mistakes, as a model of a program that is right in all else. */
sealed interface Mistake {
    /** What a program with this mistake prints, if it is written for so many moves. */
    long answer(Board board, int depth);

    String description(int depth);

    /** Those of a program that should make so many moves. */
    static List<Mistake> all(int depth) {
        List<Mistake> all = new ArrayList<>();
        IntStream.rangeClosed(0, Search.MAX_DEPTH)
                .filter(moves -> moves != depth)
                .forEach(moves -> all.add(new InMoveCount(moves)));
        for (WrongSlide slide : WrongSlide.values()) {
            // A program may have one piece of code for all directions, for two of them, or for each.
            all.add(new InMove(slide, List.of(Direction.values())));
            all.add(new InMove(slide, List.of(UP, LEFT)));
            all.add(new InMove(slide, List.of(DOWN, RIGHT)));
            Stream.of(Direction.values()).forEach(direction -> all.add(new InMove(slide, List.of(direction))));
        }
        return all;
    }

    /** Some moves, and the board that they lead to. */
    record Way(List<Direction> moves, Board end) {
        Way then(Direction move, Board after) {
            List<Direction> longer = new ArrayList<>(moves);
            longer.add(move);
            return new Way(longer, after);
        }
    }

    /** The search is right for another depth. */
    record InMoveCount(int moves) implements Mistake {
        @Override
        public long answer(Board board, int depth) {
            return Attempt.answer(board, moves);
        }

        @Override
        public String description(int depth) {
            String count =
                    moves == Search.MAX_DEPTH ? moves + " or more" : String.valueOf(moves); // we search no deeper
            String tooMany = moves > depth ? "too many" : "too few";
            return (Math.abs(moves - depth) == 1 ? "one move " + tooMany : tooMany + " moves") + ", " + count
                    + " in place of " + depth;
        }
    }

    /** The moves in these directions play each line in a wrong way. */
    record InMove(WrongSlide slide, List<Direction> directions) implements Mistake {
        @Override
        public long answer(Board board, int depth) {
            return best(board, depth).end().largest();
        }

        @Override
        public String description(int depth) {
            String when = directions.stream().map(Counterexample::word).collect(joining(" or ", ", when moving ", ""));
            return slide.description() + (directions.size() == Direction.values().length ? "" : when);
        }

        /**
         * A shortest way to the largest tile. The library's searches do not serve here, since they
         * either rely on the rules or search the same board again and again.
         */
        Way best(Board start, int depth) {
            List<Way> ways = new ArrayList<>(List.of(new Way(List.of(), start)));
            Set<Board> seen = new HashSet<>(Set.of(start));
            for (int i = 0; i < ways.size() && ways.get(i).moves().size() < depth; i++) { // breadth first
                Way way = ways.get(i);
                for (Direction direction : Direction.values()) {
                    Board after = move(way.end(), direction);
                    if (seen.add(after)) {
                        ways.add(way.then(direction, after));
                    }
                }
            }
            return Collections.max(ways, comparingLong(way -> way.end().largest()));
        }

        Board move(Board board, Direction direction) {
            if (!directions.contains(direction)) {
                return Rules.move(board, direction);
            }
            int size = board.size();
            boolean vertical = direction == UP || direction == DOWN;
            boolean reversed = direction == DOWN || direction == RIGHT;
            long[][] after = new long[size][size];
            long[] tiles = new long[size];
            for (int line = 0; line < size; line++) {
                for (int i = 0; i < size; i++) {
                    tiles[reversed ? size - 1 - i : i] = vertical ? board.tile(i, line) : board.tile(line, i);
                }
                slide.play(tiles);
                for (int i = 0; i < size; i++) {
                    after[vertical ? i : line][vertical ? line : i] = tiles[reversed ? size - 1 - i : i];
                }
            }
            return Board.of(after);
        }
    }
}
