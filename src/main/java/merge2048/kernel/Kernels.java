package merge2048.kernel;

import java.util.List;
import merge2048.board.BadInputException;

/** The one list of kernels, which feeds the tests, the commands and the benchmarks. */
public final class Kernels {
    private static final List<MergeKernel> ALL = List.of(
            new StackKernel(),
            new QueueKernel(),
            new FlagKernel(),
            new RotateKernel(),
            new OnePassKernel(),
            new BytesKernel(),
            new SwarKernel(),
            new VectorKernel(),
            new TableKernel(),
            new NamedGridKernel("stack-textbook", "a new Stack<Integer> for each line", new StackTextbookKernel()),
            new NamedGridKernel(
                    "queue-textbook", "two new ArrayDeque<Integer> for each line", new QueueTextbookKernel()),
            new NamedGridKernel(
                    "flag-textbook", "in place, with new merged flags for each line", new FlagTextbookKernel()),
            new NamedGridKernel(
                    "rotate-textbook", "quarter turns into new arrays, slide left", new RotateTextbookKernel()));

    private Kernels() {}

    /** Every kernel of the library, whether or not it is {@linkplain MergeKernel#unavailable() available}. */
    public static List<MergeKernel> all() {
        return ALL;
    }

    /**
     * Finds a kernel by its name.
     *
     * @throws BadInputException if there is none
     */
    public static MergeKernel named(String name) {
        for (MergeKernel kernel : ALL) {
            if (kernel.name().equals(name)) {
                return kernel;
            }
        }
        throw new BadInputException("unknown kernel '" + name + "'; choose from "
                + String.join(", ", ALL.stream().map(MergeKernel::name).toList()));
    }
}
