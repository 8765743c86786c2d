package merge2048.usercode.kernels;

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
import merge2048.usercode.ContentHash;
import merge2048.usercode.SourceCompiler;

/**
 * One {@code --kernel-path}, compiled: where any JVM finds the user's kernels without a compiler.
 *
 * @param label what the user wants the kernel called; empty for the kernel's own name
 * @param given the path as the user gave it, for messages
 * @param classPath jars and folders, as URLs. The first holds the kernels, and the libraries come last.
 * @param hash of the classes of the kernels and of the libraries
 */
public record KernelPath(String label, String given, List<URL> classPath, String hash) implements Serializable {
    private static final Map<String, URLClassLoader> LOADERS = new ConcurrentHashMap<>();

    /**
     * Takes {@code --kernel-path [LABEL=]PATH} arguments, for {@link KnownKernels#load} in this JVM or another. A jar with
     * no kernel and no label becomes a library of the other paths, if there are any.
     */
    public static List<KernelPath> compileAll(List<String> arguments, SourceCompiler compiler) {
        List<Labelled> all = arguments.stream().map(Labelled::parsePath).toList();
        List<KernelPath> jars = all.stream()
                .filter(path -> all.size() > 1 && mayBeLibrary(path))
                .map(path -> of("", Path.of(path.value()), compiler))
                .toList();
        List<Path> libraries =
                Libraries.among(jars).stream().map(jar -> Path.of(jar.given())).toList();
        List<Labelled> others = all.stream()
                .filter(path -> !mayBeLibrary(path) || !libraries.contains(Path.of(path.value())))
                .toList();
        List<Labelled> kernels = others.isEmpty() ? all : others; // loading then says that they hold no kernel
        return kernels.stream()
                .map(path -> of(path.label(), Path.of(path.value()), compiler.forKernels(libraries)))
                .toList();
    }

    private static boolean mayBeLibrary(Labelled path) {
        return path.label().isEmpty() && !path.value().endsWith(".java") && !Files.isDirectory(Path.of(path.value()));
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
                classPath.set(0, compiler.compileFile(given).jar());
            } else if (!sources.isEmpty()) { // the folder stays, for the resources in it
                classPath.add(
                        0, compiler.compile(given, sources, List.of(given)).jar());
            }
            List<Path> hashed = new ArrayList<>(List.of(classPath.get(0)));
            for (Path library : compiler.libraries()) {
                classPath.add(library.toRealPath());
                hashed.add(library);
            }
            List<URL> urls = new ArrayList<>();
            for (Path entry : classPath) {
                urls.add(entry.toUri().toURL());
            }
            return new KernelPath(label, given.toString(), urls, ContentHash.ofClasses(hashed));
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
        URLClassLoader fresh = newLoader();
        return requireNonNullElse(LOADERS.putIfAbsent(key, fresh), fresh);
    }

    URLClassLoader newLoader() {
        return new URLClassLoader(classPath.toArray(new URL[0]), MergeKernel.class.getClassLoader());
    }

    Class<?> load(String className) {
        return load(className, loader());
    }

    Class<?> load(String className, ClassLoader loader) {
        try {
            return loader.loadClass(className);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BadInputException(given + ": cannot load " + className + ": " + e);
        }
    }
}
