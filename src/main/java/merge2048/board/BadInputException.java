package merge2048.board;

/** Input that is malformed or past a limit. The message is one line, fit to show to whoever gave the input. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }
}
