package merge2048.usercode;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import merge2048.kernel.MergeKernel;

/** A short name for some content, by which result files tell one kernel's code, or one set of boards, from another. */
public final class ContentHash {
    private final MessageDigest sha256;

    public ContentHash() {
        try {
            sha256 = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has SHA-256", e);
        }
    }

    /** The hash of the library's kernels and searches, wherever their classes are. */
    public static String ofLibrary() throws IOException {
        ContentHash hash = new ContentHash();
        Path library = Path.of(URI.create(MergeKernel.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        try (FileSystem jar = Files.isDirectory(library) ? null : FileSystems.newFileSystem(library)) {
            for (String folder : List.of("merge2048/kernel", "merge2048/search")) {
                KernelFinder.classFiles(jar == null ? library.resolve(folder) : jar.getPath(folder), folder)
                        .values()
                        .forEach(hash::add);
            }
        }
        return hash.finish();
    }

    public void add(byte[] content) {
        sha256.update(content);
    }

    /** Twelve hexadecimal digits. It ends the hashing. */
    public String finish() {
        return HexFormat.of().formatHex(sha256.digest(), 0, 6);
    }
}
