package merge2048.plan;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import merge2048.results.Mode;

/**
 * A benchmark method as its annotations describe it.
 *
 * @param params each parameter's default values
 */
public record BenchmarkSpec(
        String name, Mode mode, TimeUnit timeUnit, int opsPerInvocation, Map<String, List<String>> params) {

    /** Whether it times the first call in a JVM, and so has neither a warm-up nor a second iteration. */
    public boolean timesFirstCall() {
        return name.contains(".ColdBenchmark.");
    }

    /** Whether it times whole processes, which its forks only start and wait for. */
    public boolean timesPrograms() {
        return name.contains(".ProgramBenchmark.");
    }

    /** Whether it calls a kernel again and again in one JVM. */
    public boolean timesWarmCode() {
        return !timesFirstCall() && !timesPrograms();
    }
}
