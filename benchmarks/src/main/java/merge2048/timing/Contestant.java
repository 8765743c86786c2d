package merge2048.timing;

import merge2048.process.JavaRuntime;
import merge2048.usercode.Code;

/** Who is timed on a job: a kernel or a program, on a runtime. */
public final class Contestant {
    private final Code code;
    private final JavaRuntime runtime;
    private final Fit fit;
    private boolean outgrewFixedHeap;

    Contestant(Code code, JavaRuntime runtime, Fit fit) {
        this.code = code;
        this.runtime = runtime;
        this.fit = fit;
    }

    Code code() {
        return code;
    }

    String name() {
        return code.name();
    }

    JavaRuntime runtime() {
        return runtime;
    }

    Fit fit() {
        return fit;
    }

    /** Whether the heap that we give a fork has proved too small for it. Its forks then get the JVM's default heap. */
    boolean hasOutgrownFixedHeap() {
        return outgrewFixedHeap;
    }

    void outgrowFixedHeap() {
        outgrewFixedHeap = true;
    }

    @Override
    public String toString() {
        return name() + runtime.on();
    }
}
