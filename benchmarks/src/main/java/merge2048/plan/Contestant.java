package merge2048.plan;

import merge2048.plugin.KernelSpec;
import merge2048.process.JavaRuntime;

/** Who is timed: a kernel, under its label, on a runtime. */
public record Contestant(KernelSpec kernel, JavaRuntime runtime) {
    @Override
    public String toString() {
        return kernel.name() + (runtime.name().isEmpty() ? "" : " on " + runtime.name());
    }
}
