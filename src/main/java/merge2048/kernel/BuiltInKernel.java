package merge2048.kernel;

/** A kernel of this library: one with a short name and a stated idea. */
abstract class BuiltInKernel implements MergeKernel {
    private final String name;
    private final String idea;

    BuiltInKernel(String name, String idea) {
        this.name = name;
        this.idea = idea;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String idea() {
        return idea;
    }

    @Override
    public final boolean isThreadSafe() {
        return true;
    }

    @Override
    public final String toString() {
        return name;
    }
}
