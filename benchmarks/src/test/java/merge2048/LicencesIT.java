package merge2048;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** The packaged jar must keep the licence of every library that has a class in it. */
class LicencesIT {
    private static final String JAR = "../benchmarks.jar";
    private static final String INDEX = "META-INF/THIRD-PARTY.txt";

    @Test
    void listsEveryLibraryAndKeepsItsOwnNotices() throws IOException {
        List<String> held = new ArrayList<>();
        try (ZipFile jar = new ZipFile(JAR)) {
            for (String path : System.getProperty("java.class.path").split(File.pathSeparator)) {
                String artifact = new File(path).getName().replaceFirst("-\\d.*", "");
                if (!path.endsWith(".jar") || artifact.startsWith("merge2048")) {
                    continue;
                }
                try (ZipFile library = new ZipFile(path)) {
                    if (names(library, ".*\\.class").stream().anyMatch(name -> jar.getEntry(name) != null)) {
                        held.add(artifact);
                        for (String notice :
                                names(library, "(?i)(.*/)?(LICEN[CS]E|NOTICE|THIRD-PARTY)(\\.txt|\\.md)?")) {
                            assertThat(text(jar, notice)).as(path).contains(text(library, notice));
                        }
                    }
                }
            }
            assertThat(text(jar, INDEX).lines().filter(line -> line.endsWith(")")))
                    .map(line -> line.replaceAll(".*:|\\)", ""))
                    .containsExactlyInAnyOrderElementsOf(held);
        }
    }

    @Test
    void holdsEveryFileThatTheListNames() throws IOException {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertThat(text(jar, INDEX).lines().filter(line -> line.startsWith("  See ")))
                    .flatMap(line -> List.of(line.substring("  See ".length()).split(" ")))
                    .isNotEmpty()
                    .isSubsetOf(names(jar, ".*"));
        }
    }

    private static List<String> names(ZipFile jar, String regex) {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.matches(regex))
                .toList();
    }

    private static String text(ZipFile jar, String name) throws IOException {
        assertThat(jar.getEntry(name)).as(name).isNotNull();
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), ISO_8859_1);
    }
}
