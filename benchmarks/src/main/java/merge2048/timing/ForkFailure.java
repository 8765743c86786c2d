package merge2048.timing;

/** Why a fork gave no result. The message reads well after "kernel X failed: ". */
public final class ForkFailure extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean refusal;

    ForkFailure(String reason, boolean refusal) {
        super(reason);
        this.refusal = refusal;
    }

    /** Whether the contestant merely cannot take the job, which only its own JVM could tell. It is then skipped. */
    public boolean isRefusal() {
        return refusal;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
