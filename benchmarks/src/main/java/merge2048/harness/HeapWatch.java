package merge2048.harness;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.OptionalLong;

/** Watches a fork's heap from turn to turn. */
final class HeapWatch {
    /** Some collectors report a few percent more or less of a heap whose size is fixed. */
    private static final double REAL_GROWTH = 1.15;

    /** Far more than JMH and the boards ever add to the old generation, and a quarter of our smallest heap. */
    private static final long MUCH_KEPT_BYTES = 32L << 20;

    /** Of a heap's pools, only those for long-lived objects support a threshold. */
    private final List<MemoryPoolMXBean> oldGeneration = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .toList();

    private long heapBytes = Runtime.getRuntime().totalMemory();
    private OptionalLong keptAfterSetUp = OptionalLong.empty();
    private boolean kernelKeepsMuch;

    /** Is called after each turn. The first turn holds the set-up, for which the heap was sized. */
    Turn.Heap afterTurn() {
        long kept = oldGeneration.stream()
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
        if (keptAfterSetUp.isEmpty()) {
            keptAfterSetUp = OptionalLong.of(kept);
        }
        kernelKeepsMuch |= kept - keptAfterSetUp.getAsLong() > MUCH_KEPT_BYTES;
        if (kernelKeepsMuch) {
            return Turn.Heap.KEPT_BY_KERNEL;
        }
        long bytesNow = Runtime.getRuntime().totalMemory();
        if ((double) bytesNow <= REAL_GROWTH * (double) heapBytes) {
            return Turn.Heap.STEADY;
        }
        heapBytes = bytesNow;
        return Turn.Heap.GREW;
    }
}
