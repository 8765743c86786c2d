package merge2048.usercode;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import merge2048.board.BadInputException;
import merge2048.input.Names;
import merge2048.kernel.Kernels;

/** The kernels that can be named: the library's, then the user's. */
public final class KnownKernels {
    private final List<KernelSpec> kernels = new ArrayList<>();

    public KnownKernels(List<KernelSpec> users) {
        Kernels.all().forEach(kernel -> kernels.add(KernelSpec.of(kernel)));
        for (KernelSpec kernel : users) {
            String name = kernel.name();
            if (name.equalsIgnoreCase(Names.ALL)
                    || kernels.stream().map(Code::name).anyMatch(name::equalsIgnoreCase)) {
                String given = Objects.requireNonNull(kernel.path()).given();
                throw new BadInputException(given + ": the kernel name '" + name
                        + "' is taken; give it another, as in --kernel-path new=" + given);
            }
            kernels.add(kernel);
        }
    }

    /** Loads the user's kernels into this JVM, and so runs the user's code. */
    public static KnownKernels load(List<KernelPath> paths) {
        return new KnownKernels(
                paths.stream().map(KernelSpec::allIn).flatMap(List::stream).toList());
    }

    public List<KernelSpec> all() {
        return List.copyOf(kernels);
    }

    public List<KernelSpec> users() {
        return kernels.stream().filter(KernelSpec::isUsers).toList();
    }

    /** The kernels with these names, each once. */
    public List<KernelSpec> named(Collection<String> names) {
        return Names.pickAll("kernel", names, kernels, KernelSpec::name);
    }
}
