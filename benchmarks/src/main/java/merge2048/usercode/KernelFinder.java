package merge2048.usercode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;
import merge2048.kernel.GridKernel;
import merge2048.kernel.MergeKernel;

/** Finds the kernel classes in a jar or a folder of classes: those that it lists as services, or else all that it holds. */
final class KernelFinder {
    private static final List<String> SERVICE_LISTS = List.of(
            "META-INF/services/" + MergeKernel.class.getName(), "META-INF/services/" + GridKernel.class.getName());

    private KernelFinder() {}

    static boolean listsServices(Path folder) {
        return SERVICE_LISTS.stream().anyMatch(list -> Files.exists(folder.resolve(list)));
    }

    /** Not by ServiceLoader, which takes public classes only: a one-file solution often has none. */
    static List<Class<? extends MergeKernel>> kernelsIn(KernelPath path) {
        URLClassLoader loader = path.loader();
        try {
            List<Class<? extends MergeKernel>> kernels = new ArrayList<>();
            for (String name : listed(loader)) {
                Class<?> type = load(loader, name, path);
                if (!MergeKernel.class.isAssignableFrom(type)) {
                    throw new BadInputException(
                            path.given() + ": " + name + " is no kernel: it does not implement MergeKernel");
                }
                kernels.add(type.asSubclass(MergeKernel.class));
            }
            return kernels.isEmpty() ? scan(loader, path) : kernels;
        } catch (IOException e) {
            throw FileErrors.cannot("read", path.given(), e);
        }
    }

    private static Set<String> listed(URLClassLoader loader) throws IOException {
        Set<String> names = new LinkedHashSet<>();
        for (String service : SERVICE_LISTS) {
            URL list = loader.findResource(service);
            if (list == null) {
                continue;
            }
            URLConnection connection = list.openConnection();
            connection.setUseCaches(false); // a cached jar would stay open for good
            try (InputStream in = connection.getInputStream()) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .forEach(line -> names.add(line.replaceFirst("#.*", "").strip()));
            }
        }
        names.remove("");
        return names;
    }

    /** A jar may well hold classes that cannot be loaded here. That matters only if it holds no kernel. */
    private static List<Class<? extends MergeKernel>> scan(URLClassLoader loader, KernelPath path) throws IOException {
        List<Class<? extends MergeKernel>> kernels = new ArrayList<>();
        BadInputException refusal = new BadInputException(
                path.given() + ": no class in it implements merge2048.kernel.GridKernel or MergeKernel");
        for (String name : classFiles(path.classes(), path.given()).keySet()) {
            try {
                Class<?> type = load(loader, name, path);
                boolean concrete = !Modifier.isAbstract(type.getModifiers());
                if (MergeKernel.class.isAssignableFrom(type)
                        && concrete
                        && type.getCanonicalName() != null
                        && loader.equals(type.getClassLoader())) {
                    kernels.add(type.asSubclass(MergeKernel.class));
                }
            } catch (BadInputException e) {
                refusal = e;
            }
        }
        if (kernels.isEmpty()) {
            throw refusal;
        }
        return kernels;
    }

    /** Of several classes with a {@code main}, the one that the file is named after, or else {@code Main}. */
    static Optional<String> mainClass(ClassLoader loader, KernelPath path) throws IOException {
        String file = new File(path.given()).getName();
        return classFiles(path.classes(), path.given()).keySet().stream()
                .<Class<?>>map(name -> load(loader, name, path))
                .filter(type -> Stream.of(type.getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals("main")))
                .max(Comparator.comparing((Class<?> type) -> file.equals(type.getSimpleName() + ".java"))
                        .thenComparing(type -> type.getSimpleName().equals("Main")))
                .map(Class::getName);
    }

    static Class<?> load(ClassLoader loader, String name, KernelPath path) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BadInputException(path.given() + ": cannot load " + name + ": " + e);
        }
    }

    /** The content of each class file in a jar or a folder, by the class's name. */
    static SortedMap<String, byte[]> classFiles(Path jarOrFolder, String given) throws IOException {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        try (FileSystem jar = Files.isDirectory(jarOrFolder) ? null : FileSystems.newFileSystem(jarOrFolder)) {
            Path root = jar == null ? jarOrFolder : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file :
                        files.filter(file -> file.toString().endsWith(".class")).toList()) {
                    String name = root.relativize(file).toString().replaceFirst("\\.class$", "");
                    classes.put(name.replaceAll("[/\\\\]", "."), Files.readAllBytes(file));
                }
            }
            return classes;
        } catch (ZipException | ProviderNotFoundException e) {
            throw new BadInputException(given + " is not a .java file, a folder or a jar");
        }
    }
}
