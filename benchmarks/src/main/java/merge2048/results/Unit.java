package merge2048.results;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A unit of JMH's scores: time per operation, or operations per time. */
public record Unit(String name, double nanos, boolean throughput) {
    private static final Map<String, Double> NANOS =
            Map.of("ns", 1.0, "us", 1e3, "ms", 1e6, "s", 1e9, "min", 60e9, "hr", 3600e9, "day", 86400e9);

    public static Optional<Unit> parse(String text) {
        String name =
                text.toLowerCase(Locale.ROOT).replaceAll("[\u00b5\u03bc]", "u").replaceFirst("sec\\b", "s");
        boolean throughput = name.startsWith("ops/");
        String time = throughput ? name.substring(4) : name.endsWith("/op") ? name.substring(0, name.length() - 3) : "";
        return Optional.ofNullable(NANOS.get(time)).map(nanos -> new Unit(name, nanos, throughput));
    }

    /** The time per operation. */
    public static Unit of(TimeUnit time) {
        String name = List.of("ns", "us", "ms", "s", "min", "hr", "day").get(time.ordinal());
        return new Unit(name + "/op", (double) time.toNanos(1), false);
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
