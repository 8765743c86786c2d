package merge2048.kernel;

/**
 * What a kernel may ask of the JVM that runs it. The jar adds these flags by itself. In your own program, give them to
 * {@code java}.
 */
public enum JvmNeed {
    /** The incubating Vector API. Without it, the kernel cannot run. */
    VECTOR_API("--add-modules=jdk.incubator.vector"),
    /** Arrays that start on a cache line, so that no SIMD load spans two. Without them, the kernel is only slower. */
    ALIGNED_ARRAYS("-XX:ObjectAlignmentInBytes=64");

    private final String flag;

    JvmNeed(String flag) {
        this.flag = flag;
    }

    /** The JVM flag that meets it. */
    public String flag() {
        return flag;
    }
}
