package merge2048.plan;

import java.util.ArrayList;
import java.util.List;
import merge2048.process.Jvm;
import merge2048.process.JvmFacts;

/** The JVM flags that the runner adds to a fork. Where the user has set the same thing, theirs stands. */
public final class ForkFlags {
    /** Stands for the archive of classes that the run's first fork writes. */
    public static final String CLASS_ARCHIVE = "-XX:SharedArchiveFile=<path>";

    private static final long SMALLEST_HEAP = 128L << 20;
    private static final String SETS_THE_HEAP = "-Xm[sxn].*|-XX:\\w*(HeapSize|NewSize|RAM)\\w*=.*";

    private static final String SETS_CLASS_SHARING = "-Xshare.*|-XX:.*(Archive|AOT).*|-(java)?agent.*";

    private ForkFlags() {}

    public static List<String> of(Task task, Contestant contestant, RunSettings settings) {
        JvmFacts jvm = contestant.runtime().facts();
        boolean tunable = settings.forks() && task.benchmark().timesWarmCode();
        boolean isVector = contestant.name().equals("vector");
        List<String> flags = new ArrayList<>();
        // The module slows a JVM's start. Where the start is part of the job, all kernels get it, to keep them equal.
        if (jvm.hasVectorModule() && (isVector || contestant.subject().isUsers() || !tunable)) {
            flags.add(Jvm.ADD_VECTOR_MODULE);
        }
        // Code that allocates runs several times too slowly while its heap grows into pages that it has never touched.
        if (tunable && hasFixedHeap(task, contestant)) {
            long megabytes = neededHeap(task, contestant) >> 20;
            flags.addAll(List.of("-Xms" + megabytes + "m", "-Xmx" + megabytes + "m"));
        }
        if (tunable && !jvm.hasFlag("-XX:[-+]AlwaysPreTouch")) {
            flags.add("-XX:+AlwaysPreTouch");
        }
        // Without this, the error may strike anywhere in JMH, and pass for something else.
        if (settings.forks() && !jvm.hasFlag("-XX:[-+](Exit|Crash)OnOutOfMemoryError")) {
            flags.add("-XX:+ExitOnOutOfMemoryError");
        }
        // Aligned arrays spare vector's loads from straddling cache lines. They would bloat other kernels' boxed
        // values, and the JDK's class archive does not work with them.
        if (tunable && isVector && !jvm.hasFlag("-XX:ObjectAlignmentInBytes=.*")) {
            flags.add("-XX:ObjectAlignmentInBytes=64");
        } else if (tunable && settings.allowsTurns() && jvm.sharesClasses() && !jvm.hasFlag(SETS_CLASS_SHARING)) {
            flags.add(CLASS_ARCHIVE);
        }
        return flags;
    }

    /** About how much memory the heap of a contestant's fork will take. */
    static long heapBytes(Task task, Contestant contestant) {
        long initial = hasFixedHeap(task, contestant)
                ? 0
                : contestant.runtime().facts().initialHeap();
        return Math.max(initial, neededHeap(task, contestant));
    }

    private static boolean hasFixedHeap(Task task, Contestant contestant) {
        JvmFacts jvm = contestant.runtime().facts();
        return !jvm.hasFlag(SETS_THE_HEAP) && neededHeap(task, contestant) <= jvm.maxHeap();
    }

    /** At least twice what stays in use. It is a power of two, so that two runs of one kernel get the same flags. */
    private static long neededHeap(Task task, Contestant contestant) {
        return Math.max(
                SMALLEST_HEAP,
                4 * Long.highestOneBit(contestant.fit().heapBytes() * task.job().threads()));
    }
}
