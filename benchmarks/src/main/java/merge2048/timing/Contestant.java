package merge2048.timing;

import merge2048.process.JavaRuntime;
import merge2048.usercode.Code;

/** Who is timed on a job: a kernel or a program, on a runtime. */
public final class Contestant {
    private final Code code;
    private final JavaRuntime runtime;
    private final Fit fit;
    private boolean outgrewOurHeap;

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

    /** Whether it keeps more than the heap that we give a fork is made for. Its forks then get none of our heap's flags. */
    boolean hasOutgrownOurHeap() {
        return outgrewOurHeap;
    }

    void outgrowOurHeap() {
        outgrewOurHeap = true;
    }

    @Override
    public String toString() {
        return name() + runtime.on();
    }
}
