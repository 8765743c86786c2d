package merge2048.timing;

import merge2048.process.JavaRuntime;
import merge2048.usercode.Code;

/** Who is timed on a job: a kernel or a program, on a runtime. */
public record Contestant(Code code, JavaRuntime runtime, Fit fit) {
    String name() {
        return code.name();
    }

    @Override
    public String toString() {
        return name() + runtime.on();
    }
}
