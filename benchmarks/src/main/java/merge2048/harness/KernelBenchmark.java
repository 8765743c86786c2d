package merge2048.harness;

import java.io.IOException;
import java.util.Optional;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.Code;
import merge2048.usercode.kernels.KernelSpec;
import org.openjdk.jmh.annotations.Param;

/** A benchmark that times one kernel in each fork. */
public abstract class KernelBenchmark extends SeededBenchmark {
    /** An annotation needs constants, so this repeats {@link Kernels#all()} for JMH's own main class. A test holds the two equal. */
    @Param({
        "stack",
        "queue",
        "flag",
        "rotate",
        "stack-textbook",
        "queue-textbook",
        "flag-textbook",
        "rotate-textbook",
        "onepass",
        "bytes",
        "swar",
        "vector",
        "table"
    })
    String kernel;

    final Assignment assignment(String workload, int size, int depth) throws IOException {
        return assignment(() -> builtIn(size), workload, size, depth);
    }

    /** JMH cannot skip a combination of parameters, but a fork that ends before its first iteration leaves no row. */
    private Code builtIn(int size) {
        MergeKernel named = Kernels.named(kernel);
        Optional<String> refusal = named.sizeRefusal(size);
        if (refusal.isPresent() && isForkOfJmh()) {
            System.out.println("skipped: kernel " + kernel + " " + refusal.get());
            Runtime.getRuntime().halt(0);
        }
        return KernelSpec.of(named);
    }

    /** With {@code -f 0}, this is JMH's own JVM, which must go on. */
    private static boolean isForkOfJmh() {
        return System.getProperty("sun.java.command", "").startsWith("org.openjdk.jmh.runner.ForkedMain");
    }
}
