package merge2048.usercode;

import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import merge2048.kernel.MergeKernel;

/** A short name for some content, by which result files tell one kernel's code, or one set of boards, from another. */
public final class ContentHash {
    private ContentHash() {}

    /** Twelve hexadecimal digits. */
    public static String of(Stream<byte[]> contents) {
        try {
            MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
            contents.forEachOrdered(sha256::update);
            return HexFormat.of().formatHex(sha256.digest(), 0, 6);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    /** Of two classes with one name, the first counts, as for a class loader. Otherwise the order does not matter. */
    public static String ofClasses(List<Path> jarsOrFolders) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        for (Path entry : jarsOrFolders) {
            ClassFiles.in(entry, any -> true).forEach(classes::putIfAbsent);
        }
        return of(classes.values().stream());
    }

    /** The hash of the library's kernels and searches, wherever their classes are. */
    public static String ofLibrary() throws IOException {
        URL place = MergeKernel.class.getProtectionDomain().getCodeSource().getLocation();
        Path library = Path.of(URI.create(place.toString()));
        Predicate<String> timed = name -> name.startsWith("merge2048.kernel.") || name.startsWith("merge2048.search.");
        return of(ClassFiles.in(library, timed).values().stream());
    }
}
