package merge2048.usercode.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import merge2048.board.Board;
import merge2048.board.Direction;

/** One move on a way to a board's answer. */
record Step(Board before, Direction direction, Board after) {

    /** What is notable about the steps of one way: each is something that a wrong search skips or a wrong move spoils. */
    static Set<String> kindsOf(List<Step> way) {
        Set<String> kinds = new HashSet<>();
        long answer = way.get(way.size() - 1).after.largest();
        for (int i = 0; i < way.size(); i++) {
            Step step = way.get(i);
            kinds.add("move " + i + " is " + step.direction);
            if (i > 0) {
                Step last = way.get(i - 1);
                kinds.add(last.direction + " then " + step.direction);
                kinds.add(last.direction == step.direction ? "the same direction twice" : "another direction");
            }
            if (!step.addMerges(kinds)) {
                kinds.add("move " + i + " merges nothing");
            }
            if (step.after.largest() == way.get(0).before.largest()) {
                kinds.add("the largest tile has not grown by move " + i);
            }
            if (step.before.largest() << (way.size() - i) == answer) {
                kinds.add("the largest tile doubles from move " + i + " on");
            }
        }
        return kinds;
    }

    /** Adds the merges that are easy to get wrong, and tells whether there is any merge at all. */
    private boolean addMerges(Set<String> kinds) {
        boolean merges = false;
        for (int line = 0; line < before.size(); line++) {
            List<Long> tiles = tilesFromWall(line);
            for (int i = 0; i + 1 < tiles.size(); i++) {
                long tile = tiles.get(i);
                if (tiles.get(i + 1) == tile) {
                    merges = true;
                    long ahead = i > 0 ? tiles.get(i - 1) : 0;
                    long behind = i + 2 < tiles.size() ? tiles.get(i + 2) : 0;
                    if (behind == tile || behind == 2 * tile) {
                        kinds.add(direction + (behind == tile ? " meets 2 2 2" : " meets 2 2 4"));
                    }
                    if (ahead == 2 * tile) {
                        kinds.add(direction + " meets 4 2 2");
                    }
                }
            }
        }
        return merges;
    }

    private List<Long> tilesFromWall(int line) {
        int last = before.size() - 1;
        List<Long> tiles = new ArrayList<>();
        for (int i = 0; i <= last; i++) {
            tiles.add(
                    switch (direction) {
                        case UP -> before.tile(i, line);
                        case DOWN -> before.tile(last - i, line);
                        case LEFT -> before.tile(line, i);
                        case RIGHT -> before.tile(line, last - i);
                    });
        }
        tiles.removeIf(tile -> tile == 0);
        return tiles;
    }
}
