package merge2048.plugin;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.board.BadInputException;
import merge2048.io.ContentHash;
import merge2048.io.FileErrors;
import merge2048.io.Names;
import merge2048.kernel.MergeKernel;

/**
 * One {@code --kernel-path}, compiled: where any JVM finds the user's kernels without a compiler.
 *
 * @param label what the user wants the kernel called; empty for the kernel's own name
 * @param given the path as the user gave it, for messages
 * @param classPath jars and folders, as URLs. The first holds the kernels.
 */
@SuppressWarnings("serial") // the list is one of the JDK's, and serializable
public record KernelPath(String label, String given, List<URL> classPath, String hash) implements Serializable {
    private static final Map<String, URLClassLoader> LOADERS = new HashMap<>();

    /** Reads {@code [LABEL=]PATH}. A file whose name has an equals sign is still just a path. */
    public static KernelPath of(String argument, KernelCompiler compiler) {
        Path given = pathOf(argument);
        String label = hasLabel(argument) ? argument.substring(0, argument.indexOf('=')) : "";
        try {
            Path real = given.toRealPath();
            List<Path> classPath = new ArrayList<>(List.of(real));
            if (given.toString().endsWith(".java") && !Files.isDirectory(real)) {
                classPath.set(0, compiler.compileFile(given));
            } else if (Files.isDirectory(real)
                    && !KernelFinder.listsServices(real)
                    && !KernelCompiler.sourcesIn(given).isEmpty()) {
                classPath.add(0, compiler.compileFolder(given)); // the folder stays, for the resources in it
            }
            ContentHash hash = new ContentHash();
            KernelFinder.classFiles(classPath.get(0), given.toString()).values().forEach(hash::add);
            List<URL> urls = new ArrayList<>();
            for (Path entry : classPath) {
                urls.add(entry.toUri().toURL());
            }
            return new KernelPath(label, given.toString(), urls, hash.finish());
        } catch (IOException e) {
            throw FileErrors.cannot("read", given, e);
        }
    }

    /** The PATH of {@code [LABEL=]PATH}. */
    public static Path pathOf(String argument) {
        String path = hasLabel(argument) ? argument.substring(argument.indexOf('=') + 1) : argument;
        if (path.isEmpty()) {
            throw new BadInputException("--kernel-path " + argument + " lacks its path");
        }
        return Path.of(Names.withHomeFolder(path));
    }

    private static boolean hasLabel(String argument) {
        return argument.matches(Names.ONE_WORD + "=.*") && !new File(argument).exists();
    }

    /** Each path has one loader of its own, so two versions of one class can compete. It stays open for its kernels. */
    URLClassLoader loader() {
        // No lambda: for a cold job this is timed, and the library's kernels pay for none.
        String key = label + classPath;
        synchronized (LOADERS) {
            if (!LOADERS.containsKey(key)) {
                LOADERS.put(key, new URLClassLoader(classPath.toArray(new URL[0]), MergeKernel.class.getClassLoader()));
            }
            return LOADERS.get(key);
        }
    }
}
