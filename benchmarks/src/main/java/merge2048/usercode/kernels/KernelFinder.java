package merge2048.usercode.kernels;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;
import merge2048.kernel.GridKernel;
import merge2048.kernel.MergeKernel;
import merge2048.usercode.ClassFiles;

/** Finds the kernel classes in a jar or a folder of classes: those that it lists as services, or else all that it holds. */
final class KernelFinder {
    private static final List<String> SERVICE_LISTS = List.of(
            "META-INF/services/" + MergeKernel.class.getName(), "META-INF/services/" + GridKernel.class.getName());

    private KernelFinder() {}

    static boolean listsServices(Path folder) {
        return SERVICE_LISTS.stream().anyMatch(list -> Files.exists(folder.resolve(list)));
    }

    static boolean isKernel(Class<?> type) {
        return MergeKernel.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers());
    }

    /** Not by ServiceLoader, which takes public classes only: a one-file solution often has none. */
    static List<Class<? extends MergeKernel>> kernelsIn(KernelPath path) {
        try {
            List<Class<? extends MergeKernel>> kernels = new ArrayList<>();
            for (String name : listed(path.loader())) {
                Class<?> type = path.load(name);
                if (!MergeKernel.class.isAssignableFrom(type)) {
                    throw new BadInputException(path.given() + ": " + name + " does not implement MergeKernel");
                }
                kernels.add(type.asSubclass(MergeKernel.class));
            }
            return kernels.isEmpty() ? scan(path) : kernels;
        } catch (IOException e) {
            throw FileErrors.cannot("read", path.given(), e);
        }
    }

    private static Set<String> listed(URLClassLoader loader) throws IOException {
        Set<String> names = new LinkedHashSet<>();
        for (String service : SERVICE_LISTS) {
            URL list = loader.findResource(service);
            if (list != null) {
                URLConnection connection = list.openConnection();
                connection.setUseCaches(false); // a cached jar would stay open for good
                try (InputStream in = connection.getInputStream()) {
                    String text = new String(in.readAllBytes(), UTF_8);
                    String withoutComments = text.replaceAll("#.*", "");
                    names.addAll(List.of(withoutComments.split("\\s+")));
                }
            }
        }
        names.remove("");
        return names;
    }

    /** A jar may well hold classes that cannot be loaded here. That matters only if it holds no kernel. */
    private static List<Class<? extends MergeKernel>> scan(KernelPath path) throws IOException {
        List<Class<? extends MergeKernel>> kernels = new ArrayList<>();
        BadInputException refusal = new BadInputException(path.given() + ": no class in it implements"
                + " merge2048.kernel.GridKernel or MergeKernel; if it is a whole solution, give it to --program");
        // Under META-INF, a jar keeps further versions of its classes for newer JDKs.
        for (String name : ClassFiles.in(path.classes(), each -> !each.startsWith("META-INF."))
                .keySet()) {
            try {
                Class<?> type = path.load(name);
                boolean kernel = isKernel(type);
                if (kernel && !path.loader().equals(type.getClassLoader())) {
                    refusal = new BadInputException(path.given() + ": " + name + " is built in; rename your class");
                } else if (kernel && type.getCanonicalName() != null) {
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
}
