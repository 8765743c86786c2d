package merge2048.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.OptionalLong;

/** Watches a fork's heap from turn to turn. */
final class HeapWatch {
    /** Some collectors report a few percent more or less from one collection to the next. */
    private static final double REAL_GROWTH = 1.15;

    /** Far more than JMH and the boards ever add to the old generation, and a quarter of our lowest floor. */
    private static final long MUCH_KEPT_BYTES = 32L << 20;

    private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP)
            .toList();

    private long heapBytes = Runtime.getRuntime().totalMemory();
    private OptionalLong keptAfterSetUp = OptionalLong.empty();

    /**
     * Whether the heap has grown since this last said so. Each step must be larger than the last, so even a cache's
     * come to rest.
     */
    boolean hasGrown() {
        long bytesNow = Runtime.getRuntime().totalMemory();
        if ((double) bytesNow <= REAL_GROWTH * (double) heapBytes) {
            return false;
        }
        heapBytes = bytesNow;
        return true;
    }

    /**
     * Whether the kernel keeps much of what it allocates, as a cache does. The collector's threads then work between
     * collections too. It is asked after each turn, and what the first has set up does not count.
     */
    boolean keepsCollectorBusy() {
        long kept = keptBytes();
        if (keptAfterSetUp.isEmpty()) {
            keptAfterSetUp = OptionalLong.of(kept);
        }
        return kept - keptAfterSetUp.getAsLong() > MUCH_KEPT_BYTES;
    }

    private long keptBytes() {
        if (pools.size() == 1) { // without generations, all but what a collection has left may be garbage
            return pools.get(0).getCollectionUsage().getUsed();
        }
        return pools.stream()
                .filter(MemoryPoolMXBean::isUsageThresholdSupported) // only the old generation does
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
    }
}
