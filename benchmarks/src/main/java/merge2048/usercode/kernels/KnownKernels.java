package merge2048.usercode.kernels;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Choices;
import merge2048.kernel.Kernels;

/** The kernels that can be named: the library's, then the user's. */
public record KnownKernels(List<KernelSpec> added) {
    /** Refuses a name that is taken. */
    public KnownKernels {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        Kernels.all().forEach(kernel -> names.add(kernel.name()));
        for (KernelSpec kernel : added) {
            if (!names.add(kernel.name()) || kernel.name().equalsIgnoreCase(Choices.ALL)) {
                String given = requireNonNull(kernel.path()).given();
                throw new BadInputException(given + ": the kernel name '" + kernel.name()
                        + "' is taken; give it another, as in --kernel-path new=" + given);
            }
        }
    }

    /** Loads the user's kernels into this JVM, and so runs the user's code. */
    public static KnownKernels load(List<KernelPath> paths) {
        return new KnownKernels(
                paths.stream().map(KernelSpec::allIn).flatMap(List::stream).toList());
    }

    public List<KernelSpec> all() {
        return Stream.concat(Kernels.all().stream().map(KernelSpec::of), added.stream())
                .toList();
    }

    /** The kernels with these names, each once. */
    public List<KernelSpec> named(Collection<String> names) {
        return Choices.pickAll("kernel", names, all(), KernelSpec::name);
    }
}
