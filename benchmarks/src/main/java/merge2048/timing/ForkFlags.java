package merge2048.timing;

import java.util.ArrayList;
import java.util.List;
import merge2048.harness.Boards;
import merge2048.process.Jvm;
import merge2048.process.JvmFacts;

/** The JVM flags that we add to a fork. Where the user has set the same thing, theirs stands. */
final class ForkFlags {
    /** Stands for the archive of classes that the run's first fork writes. */
    static final String CLASS_ARCHIVE = "-XX:SharedArchiveFile=<path>";

    private static final long SMALLEST_HEAP = 128L << 20;

    /** About what a board takes beside its cells. */
    private static final long BOARD_BYTES = 100;

    private static final String SETS_THE_HEAP = "-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM)\\w*=.*";
    private static final String SETS_CLASS_SHARING = "-Xshare.*|-XX:.*(Archive|AOT).*|-(java)?agent.*";

    private ForkFlags() {}

    /** JMH's own forks get only what a kernel needs. Those that run {@code inRounds} are also tuned for a short life. */
    static List<String> of(Contest contest, Contestant contestant, boolean inRounds) {
        JvmFacts jvm = contestant.runtime().facts();
        boolean tuned = inRounds && contest.timesWarmCode();
        boolean vector = contestant.code().name().equals("vector");
        List<String> flags = new ArrayList<>();
        // The module slows a JVM's start. Where the start is part of the job, all kernels get it, to keep them equal.
        if (jvm.hasVectorModule() && (vector || contestant.code().isUsers() || !tuned)) {
            flags.add(Jvm.ADD_VECTOR_MODULE);
        }
        // Code that allocates runs several times too slowly while its heap grows into pages that it has never touched.
        if (tuned && hasFixedHeap(contest, contestant)) {
            long megabytes = neededHeap(contest, contestant) >> 20;
            flags.addAll(List.of("-Xms" + megabytes + "m", "-Xmx" + megabytes + "m"));
        }
        if (tuned && !jvm.hasFlag("-XX:[-+]AlwaysPreTouch")) {
            flags.add("-XX:+AlwaysPreTouch");
        }
        // Without this, the error may strike anywhere in JMH, and pass for something else.
        if (inRounds && !jvm.hasFlag("-XX:[-+](Exit|Crash)OnOutOfMemoryError")) {
            flags.add("-XX:+ExitOnOutOfMemoryError");
        }
        // Aligned arrays spare vector's loads from straddling cache lines. They would bloat other kernels' boxed
        // values, and the JDK's class archive does not work with them.
        if (contest.timesWarmCode() && vector && !jvm.hasFlag("-XX:ObjectAlignmentInBytes=.*")) {
            flags.add("-XX:ObjectAlignmentInBytes=64");
        } else if (tuned && jvm.sharesClasses() && !jvm.hasFlag(SETS_CLASS_SHARING)) {
            flags.add(CLASS_ARCHIVE);
        }
        return flags;
    }

    /** About how much memory the heap of a contestant's fork will take. */
    static long heapBytes(Contest contest, Contestant contestant) {
        long initial = contestant.runtime().facts().initialHeap();
        return Math.max(hasFixedHeap(contest, contestant) ? 0 : initial, neededHeap(contest, contestant));
    }

    /** Whether we fix its heap in our rounds. Otherwise the user's flags or the JVM's defaults size it. */
    static boolean hasFixedHeap(Contest contest, Contestant contestant) {
        JvmFacts jvm = contestant.runtime().facts();
        return contest.timesWarmCode()
                && !contestant.hasOutgrownFixedHeap()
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
