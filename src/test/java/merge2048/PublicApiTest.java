package merge2048;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever is in the listing is promised for good: a line may be added to it, but never changed or removed. */
class PublicApiTest {
    @Test
    void theLibraryShowsExactlyWhatIsListed() throws Exception {
        try (Stream<Path> files = Files.walk(Path.of("target/classes"))) {
            List<String> api = files.map(Path::toString)
                    .filter(file -> file.endsWith(".class"))
                    .sorted(Comparator.comparing(file -> file.replace('\\', '/')))
                    .map(PublicApiTest::declarations)
                    .filter(lines -> lines.get(0).startsWith("public"))
                    .flatMap(List::stream)
                    .toList();
            assertThat(api).containsExactlyElementsOf(Files.readAllLines(Path.of("test/resources/public-api.txt")));
        }
    }

    private static List<String> declarations(String classFile) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-protected", "-constants", classFile);
        return text.toString()
                .lines()
                .filter(line -> !line.startsWith("Compiled from"))
                .toList();
    }
}
