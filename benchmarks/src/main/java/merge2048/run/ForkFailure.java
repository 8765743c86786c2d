package merge2048.run;

import org.jspecify.annotations.Nullable;

/** Why a fork gave no result. The message reads well after "kernel X failed: ". */
public final class ForkFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** What a failure means for the run. */
    public enum Kind {
        /** The contestant cannot take the job, which only its own JVM could tell. It is skipped. */
        REFUSED,
        /** The contestant drops out, and the others go on. */
        FAILED,
        /** Nothing more can be timed, as when a kernel hangs inside the runner's own JVM. */
        FATAL
    }

    private final Kind kind;

    public ForkFailure(Kind kind, String reason, @Nullable Throwable cause) {
        super(reason, cause);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
