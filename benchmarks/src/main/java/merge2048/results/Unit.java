package merge2048.results;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.options.TimeValue;

/** A unit of JMH's scores: time per operation, or operations per time. */
public record Unit(String name, double nanos, boolean throughput) {
    /** The time per operation, such as {@code us/op}. */
    public static Unit of(TimeUnit time) {
        return new Unit(TimeValue.tuToString(time) + "/op", (double) time.toNanos(1), false);
    }

    /** The largest unit of time per operation, up to seconds, in which this time is at least 1. */
    public static Unit suiting(double nanos) {
        return of(Stream.of(TimeUnit.SECONDS, TimeUnit.MILLISECONDS, TimeUnit.MICROSECONDS)
                .filter(time -> nanos >= (double) time.toNanos(1))
                .findFirst()
                .orElse(TimeUnit.NANOSECONDS));
    }

    /** The unit with this name, such as {@code us/op} or {@code ops/s}. */
    public static Optional<Unit> named(String name) {
        for (TimeUnit time : TimeUnit.values()) {
            if (name.equals(of(time).name)) {
                return Optional.of(of(time));
            }
            if (name.equals("ops/" + TimeValue.tuToString(time))) {
                return Optional.of(new Unit(name, (double) time.toNanos(1), true));
            }
        }
        return Optional.empty();
    }

    /** A score in this unit as nanoseconds per operation. */
    public double toNanos(double score) {
        return throughput ? nanos / score : nanos * score;
    }

    /** Nanoseconds per operation as a score in this unit. */
    public double fromNanos(double time) {
        return throughput ? nanos / time : time / nanos;
    }
}
