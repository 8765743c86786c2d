package merge2048.results;

/** A sign, other than the scores, that a measurement was disturbed. */
public record Disturbance(Kind kind, String description) {
    /** Whom it has hit. */
    public enum Kind {
        /** Other programs slowed all contestants of a round alike, so a baseline cancels it. */
        BUSY_MACHINE,
        /** A pause, or a rival's thread, may have slowed some contestants and not others. */
        UNEVEN
    }
}
