package merge2048.usercode;

import java.io.File;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.input.Failure;
import merge2048.input.Names;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import org.jspecify.annotations.Nullable;

/**
 * A kernel as data: enough to plan with, and for any JVM to create it.
 *
 * @param name its label, or else its own name
 * @param path where a user's kernel comes from; null for the library's
 */
public record KernelSpec(String name, @Nullable KernelPath path, String className, int minSize, int maxSize)
        implements Code {

    public static KernelSpec of(MergeKernel builtIn) {
        return new KernelSpec(builtIn.name(), null, builtIn.getClass().getName(), builtIn.minSize(), builtIn.maxSize());
    }

    /**
     * Loads the kernels of a path, and so runs the user's code. A label goes to the class that a source file is named after,
     * not to the kernels that it builds on. Failing that, several under one label are called {@code LABEL.name}.
     */
    public static List<KernelSpec> allIn(KernelPath path) {
        List<Class<? extends MergeKernel>> all = KernelFinder.kernelsIn(path);
        List<Class<? extends MergeKernel>> namesakes = all.stream()
                .filter(type -> new File(path.given()).getName().equals(type.getSimpleName() + ".java"))
                .toList();
        List<Class<? extends MergeKernel>> types = path.label().isEmpty() || namesakes.isEmpty() ? all : namesakes;
        return types.stream()
                .map(type ->
                        Watchdog.call(type.getSimpleName(), () -> describe(instantiate(type), path, types.size() == 1)))
                .toList();
    }

    private static KernelSpec describe(MergeKernel kernel, KernelPath path, boolean alone) {
        String label = path.label();
        String name = label.isEmpty() ? kernel.name() : alone ? label : label + "." + kernel.name();
        if (name == null || !name.matches(Names.ONE_WORD)) {
            throw new BadInputException(path.given() + ": the kernel name '" + name + "' must be one word");
        }
        if (kernel.width() < 1 || kernel.maxSize() < 1 || kernel.maxTile() < 16) {
            throw new BadInputException(
                    path.given() + ": kernel " + name + " must have a width and size of 1 or more, and hold a 16");
        }
        if (kernel.minSize() > Math.min(kernel.maxSize(), Board.MAX_SIZE)) {
            throw new BadInputException(path.given() + ": kernel " + name + " has a minSize() above its largest size");
        }
        return new KernelSpec(name, path, kernel.getClass().getName(), kernel.minSize(), kernel.maxSize());
    }

    @Override
    public String hash() {
        return path == null ? "" : path.hash();
    }

    /** The bare kernel, for timing. */
    public MergeKernel create() {
        return path == null
                ? Kernels.named(name)
                : instantiate(KernelFinder.load(className, path).asSubclass(MergeKernel.class));
    }

    /** The kernel under its label, and a user's one under the {@link Watchdog}'s eye. */
    public MergeKernel createWatched() {
        return path == null
                ? create()
                : WatchedKernel.watch(MergeKernel.class, name, Watchdog.call(name, this::create));
    }

    private static MergeKernel instantiate(Class<? extends MergeKernel> type) {
        try {
            Constructor<? extends MergeKernel> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new Failure("kernel " + type.getSimpleName() + " threw " + e.getCause() + " as it was created");
        } catch (ReflectiveOperationException e) {
            throw new BadInputException("kernel " + type.getName() + " needs a constructor without arguments");
        }
    }
}
