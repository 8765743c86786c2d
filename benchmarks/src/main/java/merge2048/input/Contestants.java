package merge2048.input;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;

/** The library's kernels, then the user's. */
public final class Contestants {
    /** The value of the parameter {@code kernel} that stands for every contestant. */
    public static final String ALL = "all";

    /** Tells a fork where the user's compiled kernels are. */
    public static final String PROPERTY = "merge2048.kernels";

    private final List<MergeKernel> kernels = new ArrayList<>(Kernels.all());
    private final List<Path> classPath = new ArrayList<>();

    private Contestants(List<Path> paths, int release, boolean guarded) {
        for (Path given : paths) {
            KernelPath path = KernelPath.of(given, release);
            classPath.add(path.classes());
            for (Class<? extends MergeKernel> type : path.types()) {
                add(guarded ? guard(path, type) : KernelPath.create(type), given);
            }
        }
    }

    /** Compiles and loads the user's kernels, each behind a {@link Guard}, so that Java {@code release} can too. */
    public static Contestants load(List<Path> paths, int release) {
        return new Contestants(paths, release, true);
    }

    /**
     * A fork's kernel, once it has played these boards by the rules. A wider check would change what the JIT compiles,
     * so that one runs in a JVM of its own.
     */
    public static MergeKernel checked(String name, List<Board> boards) {
        MergeKernel kernel = KernelPath.create(InFork.CONTESTANTS.named(name).getClass()); // one for each thread of -t
        KernelCheck.check(kernel, boards).ifPresent(mismatch -> {
            throw new Failure("it breaks the rules\n" + mismatch);
        });
        return kernel;
    }

    private static final class InFork {
        static final Contestants CONTESTANTS = new Contestants(
                Stream.of(System.getProperty(PROPERTY, "").split(File.pathSeparator))
                        .filter(path -> !path.isEmpty())
                        .map(Path::of)
                        .toList(),
                Runtime.version().feature(),
                false);
    }

    public List<MergeKernel> all() {
        return List.copyOf(kernels);
    }

    /** The user's kernels alone. */
    public List<MergeKernel> own() {
        return all().subList(Kernels.all().size(), kernels.size());
    }

    public MergeKernel named(String name) {
        return Names.pick("kernel", name, kernels, MergeKernel::name);
    }

    /** The kernels with these names, each once. */
    public List<MergeKernel> named(List<String> names) {
        return names.stream()
                .flatMap(name -> name.equals(ALL) ? kernels.stream() : Stream.of(named(name)))
                .map(MergeKernel::name)
                .distinct()
                .map(this::named)
                .toList();
    }

    /** Where another JVM finds the user's kernels, compiled. */
    public List<Path> classPath() {
        return List.copyOf(classPath);
    }

    private static MergeKernel guard(KernelPath path, Class<? extends MergeKernel> type) {
        Guard loading = new Guard(type.getSimpleName());
        MergeKernel kernel = loading.timed(() -> KernelPath.create(type));
        String name = loading.timed(kernel::name);
        if (name == null || !name.matches("[\\p{L}\\p{N}_$][\\p{L}\\p{N}_$.+-]*")) {
            throw new BadInputException(path.given() + ": the kernel name '" + name + "' must be one word");
        }
        if (loading.timed(() -> kernel.width() < 1 || kernel.maxSize() < 1 || kernel.maxTile() < 16)) {
            throw new BadInputException(
                    path.given() + ": kernel " + name + " must have a width and size of 1 or more, and hold a 16");
        }
        return new Guard(name).watch(kernel);
    }

    private void add(MergeKernel kernel, Path given) {
        String name = kernel.name();
        if (name.equalsIgnoreCase(ALL) || kernels.stream().anyMatch(other -> name.equalsIgnoreCase(other.name()))) {
            throw new BadInputException(
                    given + ": the kernel name '" + name + "' is taken; rename the class, or override name()");
        }
        kernels.add(kernel);
    }
}
