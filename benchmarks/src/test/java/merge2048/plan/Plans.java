package merge2048.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.JvmFacts;
import merge2048.timing.Contestant;
import merge2048.timing.Plan;
import merge2048.usercode.KernelSpec;

/** Plans for tests, made from a command line but without starting any JVM. */
public final class Plans {
    public static final long GIB = 1L << 30;
    public static final JavaRuntime RUNTIME = runtime("");

    private Plans() {}

    public static JavaRuntime runtime(String name, String... flags) {
        JvmFacts facts = new JvmFacts(17, "17", List.of(flags), 256, true, true, 64 << 20, 16 * GIB);
        return new JavaRuntime(name, new Jvm("java", List.of(flags)), facts);
    }

    public static JmhOptions options(String args) {
        JmhOptions options = JmhOptions.parse(args.isEmpty() ? List.of() : List.of(args.split(" +")));
        options.check();
        return options;
    }

    public static List<Task> tasks(String args) {
        return options(args).selection(false, false).tasks(List.of(), null);
    }

    public static Contestant contestant(String name) {
        return contestant(name, RUNTIME, Fit.PLAIN);
    }

    public static Contestant contestant(String name, JavaRuntime runtime, Fit fit) {
        return new Contestant(new KernelSpec(name, null, "", 1, 64), runtime, fit);
    }

    /** Contestants called k0, k1 and so on. */
    public static List<Contestant> contestants(int count) {
        return IntStream.range(0, count).mapToObj(i -> contestant("k" + i)).toList();
    }

    public static Plan plan(String args, List<Contestant> contestants) {
        return plan(args, options(args).settings(false, null, null), contestants, 6 * GIB);
    }

    public static Plan plan(String args, RunSettings settings, List<Contestant> contestants, long memory) {
        Map<Task, List<Contestant>> candidates = new LinkedHashMap<>();
        tasks(args).forEach(task -> candidates.put(task, contestants));
        return Plan.of(candidates, settings, memory);
    }
}
