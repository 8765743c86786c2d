package merge2048.usercode.kernels;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import merge2048.errors.FileErrors;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.ClassFiles;

/**
 * Tells which of the user's jars hold no kernel, and so are libraries for the other paths. It loads classes, but
 * initialises none, so none of the user's code runs.
 */
final class Libraries {
    private Libraries() {}

    /** One loader sees all the jars, since a kernel in one may extend a class in another. */
    static List<KernelPath> among(List<KernelPath> jars) {
        URL[] urls = jars.stream().flatMap(jar -> jar.classPath().stream()).toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(urls, MergeKernel.class.getClassLoader())) {
            return jars.stream().filter(jar -> !holdsKernel(jar, loader)).toList();
        } catch (IOException e) {
            throw FileErrors.cannot("close", "the jars of --kernel-path", e);
        }
    }

    private static boolean holdsKernel(KernelPath jar, ClassLoader loader) {
        Path file = jar.classes();
        try (FileSystem contents = FileSystems.newFileSystem(file)) {
            return KernelFinder.listsServices(contents.getPath("/"))
                    || ClassFiles.in(file, any -> true).entrySet().stream()
                            .anyMatch(named -> mayBeKernel(named.getKey(), named.getValue(), loader));
        } catch (IOException e) {
            throw FileErrors.cannot("read", jar.given(), e);
        }
    }

    /**
     * Many libraries have classes that cannot be loaded here. Such a class counts only if it refers to our library, so
     * that a broken kernel is reported, and not passed over.
     */
    private static boolean mayBeKernel(String name, byte[] classFile, ClassLoader loader) {
        try {
            return KernelFinder.isKernel(loader.loadClass(name));
        } catch (ClassNotFoundException | LinkageError | SecurityException e) {
            return new String(classFile, ISO_8859_1).contains("merge2048/");
        }
    }
}
