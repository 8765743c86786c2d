package merge2048.timing;

import merge2048.errors.Failure;

/** A fork needs more memory than it was given. */
final class OutOfHeap extends Failure {
    OutOfHeap() {
        super("it ran out of memory; give it more with -jvmArgsAppend -XmxSIZE");
    }
}
