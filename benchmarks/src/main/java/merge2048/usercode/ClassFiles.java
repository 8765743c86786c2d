package merge2048.usercode;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads the class files in a jar or a folder. */
public final class ClassFiles {
    private static final String ENDING = ".class";

    private ClassFiles() {}

    /** The bytes of the wanted classes, by their names. A {@code module-info} is no class, and is left out. */
    public static SortedMap<String, byte[]> in(Path jarOrFolder, Predicate<String> wanted) throws IOException {
        if (Files.isDirectory(jarOrFolder)) {
            return below(jarOrFolder, wanted);
        }
        try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
            return below(jar.getPath("/"), wanted);
        }
    }

    private static SortedMap<String, byte[]> below(Path root, Predicate<String> wanted) throws IOException {
        SortedMap<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(ENDING)).toList()) {
                String path = root.relativize(file).toString();
                String name = path.substring(0, path.length() - ENDING.length())
                        .replace(root.getFileSystem().getSeparator(), ".");
                if (!name.endsWith("module-info") && wanted.test(name)) {
                    classes.put(name, Files.readAllBytes(file));
                }
            }
        }
        return classes;
    }
}
