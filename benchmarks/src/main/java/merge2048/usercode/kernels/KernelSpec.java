package merge2048.usercode.kernels;

import java.io.File;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.errors.Failure;
import merge2048.input.Labelled;
import merge2048.kernel.JvmNeed;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.Code;
import org.jspecify.annotations.Nullable;

/**
 * A kernel as data: enough to plan with, and for any JVM to create it.
 *
 * @param name its label, or else its own name
 * @param path where a user's kernel comes from; null for the library's
 */
public record KernelSpec(String name, @Nullable KernelPath path, String className, Sizes sizes, Set<JvmNeed> needs)
        implements Code {

    /** The sizes of board that a kernel takes. */
    public record Sizes(int min, int max) implements Serializable {
        static Sizes of(MergeKernel kernel) {
            return new Sizes(kernel.minSize(), kernel.maxSize());
        }
    }

    public static KernelSpec of(MergeKernel builtIn) {
        return new KernelSpec(builtIn.name(), null, builtIn.getClass().getName(), Sizes.of(builtIn), builtIn.needs());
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
        List<KernelSpec> specs = new ArrayList<>();
        for (Class<? extends MergeKernel> type : types) {
            specs.add(Watchdog.call(type.getSimpleName(), () -> describe(instantiate(type), path, types.size() == 1)));
        }
        return specs;
    }

    private static String name(MergeKernel kernel, String label, boolean alone) {
        if (label.isEmpty()) {
            return kernel.name();
        }
        return alone ? label : label + "." + kernel.name();
    }

    private static KernelSpec describe(MergeKernel kernel, KernelPath path, boolean alone) {
        String name = name(kernel, path.label(), alone);
        if (name == null || !Labelled.isOneWord(name)) {
            throw new BadInputException(path.given() + ": the kernel name '" + name + "' must be one word");
        }
        if (kernel.width() < 1 || kernel.maxSize() < 1 || kernel.maxTile() < 16) {
            throw new BadInputException(
                    path.given() + ": kernel " + name + " must have a width and size of 1 or more, and hold a 16");
        }
        if (kernel.minSize() > Math.min(kernel.maxSize(), Board.MAX_SIZE)) {
            throw new BadInputException(path.given() + ": kernel " + name + " has a minSize() above its largest size");
        }
        Set<JvmNeed> needs = EnumSet.of(JvmNeed.VECTOR_API); // a user's kernel may use it without saying so
        needs.addAll(kernel.needs());
        return new KernelSpec(name, path, kernel.getClass().getName(), Sizes.of(kernel), needs);
    }

    @Override
    public String hash() {
        return path == null ? "" : path.hash();
    }

    /** The bare kernel, for timing. */
    public MergeKernel create() {
        return path == null
                ? Kernels.named(name)
                : instantiate(path.load(className).asSubclass(MergeKernel.class));
    }

    /** The kernel under its label, and a user's one under the {@link Watchdog}'s eye. */
    public MergeKernel createWatched() {
        return path == null ? create() : watched(path.load(className));
    }

    /** As {@link #createWatched}, but a user's classes are loaded anew, so that even their static fields are new. */
    public MergeKernel createAfresh() {
        return path == null ? create() : watched(path.load(className, path.newLoader()));
    }

    private MergeKernel watched(Class<?> type) {
        MergeKernel kernel = Watchdog.call(name, () -> instantiate(type.asSubclass(MergeKernel.class)));
        return WatchedKernel.watch(MergeKernel.class, name, kernel);
    }

    private static MergeKernel instantiate(Class<? extends MergeKernel> type) {
        try {
            Constructor<? extends MergeKernel> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw new Failure("kernel " + type.getSimpleName() + " threw as it was created:\n" + e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new BadInputException("kernel " + type.getName() + " needs a constructor without arguments");
        }
    }
}
