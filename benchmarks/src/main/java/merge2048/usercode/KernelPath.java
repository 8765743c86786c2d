package merge2048.usercode;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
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
import merge2048.input.FileErrors;
import merge2048.input.Names;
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

    /** Compiles the sources among what is given. None of the user's code runs. */
    static KernelPath of(String label, Path given, KernelCompiler compiler) {
        try {
            Path real = given.toRealPath();
            List<Path> classPath = new ArrayList<>(List.of(real));
            boolean folder = Files.isDirectory(real);
            List<Path> sources =
                    folder && !KernelFinder.listsServices(real) ? KernelCompiler.sourcesIn(given) : List.of();
            if (given.toString().endsWith(".java") && !folder) {
                classPath.set(0, compiler.compileFile(given));
            } else if (!sources.isEmpty()) { // the folder stays, for the resources in it
                classPath.add(0, compiler.compile(given, sources, List.of(given)));
            }
            String hash = ContentHash.of(KernelFinder.classFiles(classPath.get(0), ".*").values().stream());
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

    /** The LABEL of {@code [LABEL=]PATH}, or else nothing. A file whose name has an equals sign is still just a path. */
    static String labelOf(String argument) {
        boolean labelled = argument.matches("(?s)" + Names.ONE_WORD + "=.*") && !new File(argument).exists();
        return labelled ? argument.substring(0, argument.indexOf('=')) : "";
    }

    static String withoutLabel(String argument) {
        String rest = labelOf(argument).isEmpty() ? argument : argument.substring(argument.indexOf('=') + 1);
        if (rest.isBlank()) {
            throw new BadInputException("'" + argument + "' names no kernel or program");
        }
        return Names.withHomeFolder(rest);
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
        // No lambda: for a cold job this is timed, and the library's kernels pay for none.
        URLClassLoader fresh = new URLClassLoader(classPath.toArray(new URL[0]), MergeKernel.class.getClassLoader());
        return requireNonNullElse(LOADERS.putIfAbsent(key, fresh), fresh);
    }
}
