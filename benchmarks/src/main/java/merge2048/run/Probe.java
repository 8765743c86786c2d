package merge2048.run;

/** Started with the forks' launcher and flags, it prints what only such a JVM can know. */
final class Probe {
    static final String MARK = "probe\t";

    private Probe() {}

    public static void main(String[] args) {
        System.out.println(MARK + Runtime.version().feature() + "\t" + System.getProperty("java.version") + " "
                + System.getProperty("java.vm.name") + "\t" + vectorBits());
    }

    /** By reflection, so that this module compiles without the incubator's. */
    private static Object vectorBits() {
        try {
            Class<?> shape = Class.forName("jdk.incubator.vector.VectorShape");
            return shape.getMethod("vectorBitSize")
                    .invoke(shape.getMethod("preferredShape").invoke(null));
        } catch (ReflectiveOperationException e) {
            return "none";
        }
    }
}
