package merge2048.board;

/** The wall toward which a move slides the tiles. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT
}
