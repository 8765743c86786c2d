package merge2048.check;

/** A common mistake around a move that is itself right. Each puts a tile into a cell that should be empty. */
enum Slip {
    NEW_TILE(
            "The move is right, but it then adds a new tile. A kernel only slides and merges, so leave that step out."),
    OLD_TILES("The move is right, but the target slot keeps tiles of its old board. Empty that slot before the move.");

    final String hint;

    Slip(String hint) {
        this.hint = hint;
    }
}
