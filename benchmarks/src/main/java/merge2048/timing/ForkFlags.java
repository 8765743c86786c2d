package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import merge2048.harness.Boards;
import merge2048.kernel.JvmNeed;
import merge2048.process.JvmFacts;

/**
 * The JVM flags that we add to a fork. Where the user has set the same thing, theirs stands.
 *
 * <p>No fork gets an archive of our classes, although it would start faster. On JDK 17, an archive that one fork writes
 * as it exits can keep hot methods from ever being compiled in the forks that load it, which then take up to 20 times
 * as long.
 */
final class ForkFlags {
    private static final long LOWEST_FLOOR = 128L << 20;

    /** About what a board takes beside its cells. */
    private static final long BOARD_BYTES = 100;

    private static final String SETS_THE_HEAP = "-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM|GCTimeRatio)\\w*=.*";

    private ForkFlags() {}

    /**
     * JMH's own forks get only what a kernel needs. Those that run {@code inRounds} are also tuned for a short life.
     */
    static List<String> of(Contest contest, Contestant contestant, boolean inRounds) {
        JvmFacts jvm = contestant.runtime().facts();
        Set<JvmNeed> needs = contestant.code().needs();
        boolean tuned = inRounds && contest.timesWarmCode();
        List<String> flags = new ArrayList<>();
        // The module slows a JVM's start. Where the start is part of the job, all kernels get it, to keep them equal.
        if (jvm.hasVectorModule() && (needs.contains(JvmNeed.VECTOR_API) || !tuned)) {
            flags.add(JvmNeed.VECTOR_API.flag());
        }
        if (tuned) {
            flags.addAll(heapFlags(contest, jvm));
        }
        // Without this, the error may strike anywhere in JMH, and pass for something else.
        if (inRounds && !jvm.hasFlag("-XX:[-+](Exit|Crash)OnOutOfMemoryError")) {
            flags.add("-XX:+ExitOnOutOfMemoryError");
        }
        // Alignment would bloat other kernels' boxed values, and the JDK's class archive does not work with it.
        boolean aligns = needs.contains(JvmNeed.ALIGNED_ARRAYS)
                && contest.timesWarmCode()
                && !jvm.hasFlag("-XX:ObjectAlignmentInBytes=.*");
        if (aligns) {
            flags.add(JvmNeed.ALIGNED_ARRAYS.flag());
        }
        return flags;
    }

    /**
     * Code that allocates runs several times too slowly while its heap grows into pages that it has never touched. So
     * the heap starts at a floor, all of which is touched, and the collector is told to stay there while collecting
     * makes room: G1 and Parallel by the time ratio, ZGC and Shenandoah by the soft maximum. The only ceiling is the
     * JVM's own.
     */
    private static List<String> heapFlags(Contest contest, JvmFacts jvm) {
        List<String> flags = new ArrayList<>();
        if (getsOurFloor(contest, jvm)) {
            long floor = heapFloor(contest);
            flags.add("-Xms" + (floor >> 20) + "m");
            flags.add("-XX:SoftMaxHeapSize=" + (softMaximum(floor, jvm) >> 20) + "m");
            flags.add("-XX:GCTimeRatio=1");
        }
        if (!jvm.hasFlag("-XX:[-+]AlwaysPreTouch")) {
            flags.add("-XX:+AlwaysPreTouch");
        }
        return flags;
    }

    /**
     * Shenandoah takes its reserve, 5% of the ceiling, out of the soft maximum, and collects once less than 10% of that
     * maximum is free. With no allowance for the reserve it would never stop, not even while its fork waits: 5% / 90%
     * is 1/18.
     */
    private static long softMaximum(long floor, JvmFacts jvm) {
        return jvm.hasFlag("-XX:\\+UseShenandoahGC") ? Math.min(floor + jvm.maxHeap() / 18, jvm.maxHeap()) : floor;
    }

    /** About how much memory the heap of a fork on this JVM will take. */
    static long heapBytes(Contest contest, JvmFacts jvm) {
        return Math.max(heapFloor(contest), getsOurFloor(contest, jvm) ? 0 : jvm.initialHeap());
    }

    private static boolean getsOurFloor(Contest contest, JvmFacts jvm) {
        return !jvm.hasFlag(SETS_THE_HEAP) && heapFloor(contest) <= jvm.maxHeap();
    }

    /**
     * One for all contestants of a job: at least twice what the largest of them keeps in use. It is a power of two, so
     * that two runs of the same kernels get the same flags.
     */
    private static long heapFloor(Contest contest) {
        Boards boards = contest.boards();
        long batches = 3L * boards.count() * (BOARD_BYTES + (long) boards.size() * boards.size());
        long file = boards instanceof Boards.Given given ? given.exponents().length : 0;
        long largest = contest.contestants().stream()
                .mapToLong(one -> one.fit().heapBytes())
                .reduce(0, Math::max);
        return Math.max(LOWEST_FLOOR, 4 * Long.highestOneBit(largest + batches + file));
    }
}
