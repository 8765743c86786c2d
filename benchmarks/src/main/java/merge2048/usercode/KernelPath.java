package merge2048.usercode;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipException;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;
import merge2048.input.Labelled;
import merge2048.kernel.MergeKernel;

/**
 * One {@code --kernel-path}, compiled: where any JVM finds the user's kernels without a compiler.
 *
 * @param label what the user wants the kernel called; empty for the kernel's own name
 * @param given the path as the user gave it, for messages
 * @param classPath jars and folders, as URLs. The first holds the kernels.
 */
public record KernelPath(String label, String given, List<URL> classPath, String hash) implements Serializable {
    private static final Map<String, URLClassLoader> LOADERS = new ConcurrentHashMap<>();

    /** Takes {@code --kernel-path [LABEL=]PATH} arguments, for {@link KnownKernels#load} in this JVM or another. */
    public static List<KernelPath> compileAll(List<String> arguments, SourceCompiler compiler) {
        return arguments.stream()
                .map(Labelled::parsePath)
                .map(given -> of(given.label(), Path.of(given.value()), compiler))
                .toList();
    }

    /** Compiles the sources among what is given. None of the user's code runs. */
    static KernelPath of(String label, Path given, SourceCompiler compiler) {
        try {
            Path real = given.toRealPath();
            List<Path> classPath = new ArrayList<>(List.of(real));
            boolean folder = Files.isDirectory(real);
            List<Path> sources =
                    folder && !KernelFinder.listsServices(real) ? SourceCompiler.sourcesIn(given) : List.of();
            if (given.toString().endsWith(".java") && !folder) {
                classPath.set(0, compiler.compileFile(given));
            } else if (!sources.isEmpty()) { // the folder stays, for the resources in it
                classPath.add(0, compiler.compile(given, sources, List.of(given)));
            }
            String hash = ContentHash.of(ClassFiles.in(classPath.get(0), name -> true).values().stream());
            List<URL> urls = new ArrayList<>();
            for (Path entry : classPath) {
                urls.add(entry.toUri().toURL());
            }
            return new KernelPath(label, given.toString(), urls, hash);
        } catch (ZipException | ProviderNotFoundException e) {
            throw new BadInputException(given + " is not a .java file, a folder or a jar");
        } catch (IOException e) {
            throw FileErrors.cannot("read", given, e);
        }
    }

    /** The jar or folder that holds the compiled classes. */
    Path classes() {
        return Path.of(URI.create(classPath.get(0).toString()));
    }

    /**
     * Each path has a loader of its own, so two versions of one class can compete. So has each thread, so that JMH's
     * threads share no static field of a kernel. It stays open for its kernels.
     */
    URLClassLoader loader() {
        String key = Thread.currentThread().getName() + label + classPath;
        // Not computeIfAbsent: --cold times this, and a JVM's first lambda takes milliseconds.
        URLClassLoader fresh = new URLClassLoader(classPath.toArray(new URL[0]), MergeKernel.class.getClassLoader());
        return requireNonNullElse(LOADERS.putIfAbsent(key, fresh), fresh);
    }

    Class<?> load(String className) {
        try {
            return loader().loadClass(className);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BadInputException(given + ": cannot load " + className + ": " + e);
        }
    }
}
