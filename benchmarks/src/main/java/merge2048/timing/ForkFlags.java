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
 * <p>No fork gets an archive of our classes, although it would start faster. On JDK 17, an archive that one fork writes as
 * it exits can keep hot methods from ever being compiled in the forks that load it, which then take up to 20 times as long.
 */
final class ForkFlags {
    private static final long SMALLEST_HEAP = 128L << 20;

    /** About what a board takes beside its cells. */
    private static final long BOARD_BYTES = 100;

    private static final String SETS_THE_HEAP = "-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM)\\w*=.*";

    private ForkFlags() {}

    /** JMH's own forks get only what a kernel needs. Those that run {@code inRounds} are also tuned for a short life. */
    static List<String> of(Contest contest, Contestant contestant, boolean inRounds) {
        JvmFacts jvm = contestant.runtime().facts();
        Set<JvmNeed> needs = contestant.code().needs();
        boolean tuned = inRounds && contest.timesWarmCode();
        List<String> flags = new ArrayList<>();
        // The module slows a JVM's start. Where the start is part of the job, all kernels get it, to keep them equal.
        if (jvm.hasVectorModule() && (needs.contains(JvmNeed.VECTOR_API) || !tuned)) {
            flags.add(JvmNeed.VECTOR_API.flag());
        }
        if (tuned && !contestant.hasOutgrownOurHeap()) {
            flags.addAll(heapFlags(contest, contestant));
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

    /** Code that allocates runs several times too slowly while its heap grows into pages that it has never touched. */
    private static List<String> heapFlags(Contest contest, Contestant contestant) {
        List<String> flags = new ArrayList<>();
        if (hasFixedHeap(contest, contestant)) {
            long megabytes = neededHeap(contest, contestant) >> 20;
            flags.addAll(List.of("-Xms" + megabytes + "m", "-Xmx" + megabytes + "m"));
        }
        if (!contestant.runtime().facts().hasFlag("-XX:[-+]AlwaysPreTouch")) {
            flags.add("-XX:+AlwaysPreTouch");
        }
        return flags;
    }

    /** About how much memory the heap of a contestant's fork will take. */
    static long heapBytes(Contest contest, Contestant contestant) {
        long needed = neededHeap(contest, contestant);
        return hasFixedHeap(contest, contestant)
                ? needed
                : Math.max(needed, contestant.runtime().facts().initialHeap());
    }

    private static boolean hasFixedHeap(Contest contest, Contestant contestant) {
        JvmFacts jvm = contestant.runtime().facts();
        return !contestant.hasOutgrownOurHeap()
                && !jvm.hasFlag(SETS_THE_HEAP)
                && neededHeap(contest, contestant) <= jvm.maxHeap();
    }

    /** At least twice what stays in use. It is a power of two, so that two runs of one kernel get the same flags. */
    private static long neededHeap(Contest contest, Contestant contestant) {
        Boards boards = contest.boards();
        long batches = 3L * boards.count() * (BOARD_BYTES + (long) boards.size() * boards.size());
        long file = boards instanceof Boards.Given given ? given.exponents().length : 0;
        return Math.max(SMALLEST_HEAP, 4 * Long.highestOneBit(contestant.fit().heapBytes() + batches + file));
    }
}
