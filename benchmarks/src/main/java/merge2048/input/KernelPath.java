package merge2048.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.kernel.MergeKernel;

/**
 * A user's kernels, as a jar or folder of classes that lists them as services. A source file is compiled into such a
 * folder once, so that forks need no compiler.
 *
 * @param given the path as the user gave it, for messages
 */
record KernelPath(Path given, Path classes) {
    private static final String SERVICES = "META-INF/services/" + MergeKernel.class.getName();

    /** {@code release} is the oldest Java that must be able to load the kernels. */
    static KernelPath of(Path given, int release) {
        try {
            Path real = given.toRealPath();
            return given.toString().endsWith(".java") ? compile(given, release) : new KernelPath(given, real);
        } catch (IOException e) {
            throw TextInput.cannot("read", given, e);
        }
    }

    private static KernelPath compile(Path source, int release) throws IOException {
        ToolProvider javac = ToolProvider.findFirst("javac")
                .orElseThrow(() -> new BadInputException(
                        source + ": this Java has no compiler; use a JDK, or give a jar that lists the kernel"));
        KernelPath path = new KernelPath(source, Scratch.folder());
        List<String> args = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", path.classes.toString()));
        args.addAll(List.of("-cp", System.getProperty("java.class.path"), source.toString()));
        args.add("--source-path=" + source.toAbsolutePath().getParent());
        if (release < Runtime.version().feature()) {
            args.add("--release=" + release);
        }
        if (new String(Files.readAllBytes(source), UTF_8).contains("jdk.incubator.vector")) {
            args.add("--add-modules=jdk.incubator.vector");
        }
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(messages, true, UTF_8);
        if (javac.run(out, out, args.toArray(String[]::new)) != 0) {
            System.err.print(messages.toString(UTF_8));
            throw new BadInputException(source + " does not compile");
        }
        List<String> kernels = path.kernelClasses();
        if (kernels.isEmpty()) {
            throw new BadInputException(
                    source + ": no class in it implements merge2048.kernel.GridKernel or MergeKernel");
        }
        Files.createDirectories(path.classes.resolve("META-INF/services"));
        Files.write(path.classes.resolve(SERVICES), kernels);
        return path;
    }

    private List<String> kernelClasses() throws IOException {
        try (Stream<Path> files = Files.walk(classes);
                URLClassLoader loader = loader()) {
            return files.map(file -> classes.relativize(file).toString())
                    .filter(file -> file.endsWith(".class"))
                    .map(file -> file.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .filter(name -> {
                        Class<?> type = type(loader, name);
                        return MergeKernel.class.isAssignableFrom(type)
                                && !Modifier.isAbstract(type.getModifiers())
                                && type.getCanonicalName() != null;
                    })
                    .sorted()
                    .toList();
        }
    }

    /** Not by ServiceLoader, which takes public classes only: a one-file solution often has none. */
    List<Class<? extends MergeKernel>> types() {
        try {
            URLClassLoader loader = loader(); // open for as long as its kernels are in use
            List<Class<? extends MergeKernel>> types = new ArrayList<>();
            for (String service : List.of(SERVICES, SERVICES.replace("MergeKernel", "GridKernel"))) {
                URL list = loader.findResource(service);
                try (InputStream in = list == null ? InputStream.nullInputStream() : list.openStream()) {
                    new String(in.readAllBytes(), UTF_8)
                            .lines()
                            .map(line -> line.replaceFirst("#.*", "").strip())
                            .filter(name -> !name.isEmpty())
                            .forEach(name -> types.add(kernelType(type(loader, name))));
                }
            }
            if (types.isEmpty()) {
                throw new BadInputException(
                        given + " is not a .java file, nor a jar that lists a kernel in " + SERVICES);
            }
            return types.stream().distinct().toList();
        } catch (IOException e) {
            throw TextInput.cannot("read", given, e);
        }
    }

    static MergeKernel create(Class<? extends MergeKernel> type) {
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

    private URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, MergeKernel.class.getClassLoader());
    }

    private Class<?> type(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BadInputException(given + ": cannot load " + name + ": " + e);
        }
    }

    private Class<? extends MergeKernel> kernelType(Class<?> type) {
        if (!MergeKernel.class.isAssignableFrom(type)) {
            throw new BadInputException(
                    given + ": " + type.getName() + " is no kernel: it does not implement MergeKernel");
        }
        return type.asSubclass(MergeKernel.class);
    }
}
