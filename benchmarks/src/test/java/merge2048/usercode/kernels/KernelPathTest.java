package merge2048.usercode.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.kernel.Kernels;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import merge2048.usercode.SourceCompiler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelPathTest {
    private static final String KERNEL = """
            implements merge2048.kernel.GridKernel {
                public void move(int[][] tiles, merge2048.board.Direction direction) {}
            }""";

    @TempDir
    Path folder;

    private final List<String> messages = new ArrayList<>();
    private final List<KernelPath> compiled = new ArrayList<>();

    @AfterEach
    void releaseTheJars() throws IOException {
        for (KernelPath path : compiled) {
            path.loader().close();
        }
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }

    /** A kernel whose idea comes from the class beside it. */
    private void writeKernel(String in, String header, String idea) throws IOException {
        write(in + "/Mine.java", header + """
                class Mine implements merge2048.kernel.GridKernel {
                    public String idea() { return Sibling.idea(); }
                    public void move(int[][] tiles, merge2048.board.Direction direction) {}
                }""");
        write(in + "/Sibling.java", header + "class Sibling { static String idea() { return \"" + idea + "\"; } }");
    }

    private List<KernelSpec> load(String label, String path) {
        return loadArguments(List.of(label + folder.resolve(path)));
    }

    private List<KernelSpec> loadAll(String... paths) {
        return loadArguments(
                Stream.of(paths).map(path -> folder.resolve(path).toString()).toList());
    }

    private List<KernelSpec> loadArguments(List<String> arguments) {
        SourceCompiler compiler = new SourceCompiler(folder, Runtime.version().feature(), messages::add);
        List<KernelPath> paths = KernelPath.compileAll(arguments, compiler);
        compiled.addAll(paths);
        return KnownKernels.load(paths).added();
    }

    @ParameterizedTest
    @CsvSource({
        "src/a/b, src/a/b/Mine.java",
        "src/a/b, src/a/b",
        "src/a/b, src",
        "flat, flat/Mine.java",
        "a=b, a=b/Mine.java"
    })
    void findsAKernelWithAPackageAndASibling(String in, String path) throws IOException {
        writeKernel(in, "package a.b;\n", "found");
        assertThat(load("", path))
                .map(kernel -> kernel.name() + " " + kernel.create().idea())
                .containsExactly("Mine found");
    }

    @Test
    void twoVersionsOfAClassCompeteUnderTheirLabels() throws IOException {
        writeKernel("v1", "", "first");
        writeKernel("v2", "", "second");
        KernelSpec old = load("old=", "v1/Mine.java").get(0);
        KernelSpec again = load("", "v1").get(0);
        KnownKernels known =
                new KnownKernels(List.of(old, load("new=", "v2/Mine.java").get(0)));
        assertThat(known.added())
                .map(KernelSpec::createWatched)
                .map(kernel -> kernel.name() + " " + kernel.idea())
                .containsExactly("old first", "new second");
        assertThat(old.hash())
                .isEqualTo(again.hash())
                .isNotEqualTo(known.named(List.of("new")).get(0).hash());
        assertThatThrownBy(() -> new KnownKernels(List.of(again, again)))
                .hasMessageContaining("'Mine' is taken; give it another, as in --kernel-path new=");
    }

    @Test
    void aLabelGoesToTheClassOfTheFileAndNotToItsBase() throws IOException {
        writeKernel("v1", "", "inherited");
        write("v1/Better.java", "class Better extends Mine {}");
        assertThat(load("new=", "v1/Better.java")).map(KernelSpec::name).containsExactly("new");
        assertThat(load("new=", "v1")).map(KernelSpec::name).containsExactly("new.Better", "new.Mine");
    }

    @Test
    void aFolderOfClassesNeedsNoListOfServices() throws IOException {
        writeKernel("src", "", "compiled");
        compileToOut("src/Mine.java");
        assertThat(load("", "out")).map(kernel -> kernel.create().idea()).containsExactly("compiled");
    }

    @Test
    void refusesWhatHoldsNoKernel() throws IOException {
        write("notes.txt", "hello");
        assertThatThrownBy(() -> load("", "notes.txt"))
                .hasMessageEndingWith("notes.txt is not a .java file, a folder or a jar");
        assertThatThrownBy(() -> load("x=", "none")).hasMessageEndingWith("none: no such file or folder");
        write("Plain.java", "class Plain {}");
        assertThatThrownBy(() -> load("", "Plain.java")).hasMessageContaining("no class in it implements");
        assertThatThrownBy(() -> load("", "")).hasMessageContaining("no class in it implements");
    }

    @Test
    void aJarThatListsTheServiceOffersNoOtherKernel() throws IOException {
        writeKernel("src", "", "listed");
        write("src/Unlisted.java", "class Unlisted extends Mine {}");
        write("out/META-INF/services/merge2048.kernel.MergeKernel", "Mine # mine\n");
        compileToOut("src/Unlisted.java");
        tool("jar", "cf", folder.resolve("k.jar"), "-C", folder.resolve("out"), ".");
        assertThat(load("", "k.jar")).map(KernelSpec::name).containsExactly("Mine");
    }

    /** Compiles a.Base, whose idea is the given one, and packs it as base.jar. */
    private void writeLibrary(String idea) throws IOException {
        write("src/a/Base.java", "package a; public class Base { public String idea() { return \"" + idea + "\"; } }");
        compileToOut("src/a/Base.java");
        write("out/META-INF/versions/11/a/Base.class", "for a newer JDK");
        tool("jar", "cf", folder.resolve("base.jar"), "-C", folder.resolve("out"), ".");
    }

    @Test
    void aJarWithoutAKernelIsALibraryInAnyOrder() throws IOException {
        writeLibrary("borrowed");
        write("Mine.java", "class Mine extends a.Base " + KERNEL);
        tool("jar", "cf", folder.resolve("other.jar"), "-C", folder, "Mine.java");
        KernelSpec kernel = loadAll("Mine.java", "base.jar", "other.jar").get(0);
        assertThat(kernel.create().idea()).isEqualTo("borrowed");
        assertThat(loadAll("other.jar", "base.jar", "Mine.java"))
                .map(KernelSpec::hash)
                .containsExactly(kernel.hash());

        releaseTheJars();
        writeLibrary("changed");
        assertThat(loadAll("Mine.java", "base.jar").get(0).hash()).isNotEqualTo(kernel.hash());
    }

    @Test
    void aKernelInAJarMayExtendAClassOfALibrary() throws IOException {
        writeLibrary("borrowed");
        write("src/Mine.java", "class Mine extends a.Base " + KERNEL);
        compileToOut("src/Mine.java");
        tool("jar", "cf", folder.resolve("mine.jar"), "-C", folder.resolve("out"), "Mine.class");
        assertThat(loadAll("mine.jar", "base.jar"))
                .map(kernel -> kernel.create().idea())
                .containsExactly("borrowed");

        write("Other.java", "class Other " + KERNEL);
        assertThatThrownBy(() -> loadAll("Other.java", "mine.jar")).hasMessageContaining("mine.jar: cannot load Mine");
        assertThatThrownBy(() -> loadAll("base.jar")).hasMessageContaining("base.jar: no class in it implements");
        assertThatThrownBy(() -> loadAll("base.jar", "base.jar")).hasMessageContaining("no class in it implements");
    }

    @Test
    void aMissingPackageIsNamedWithItsCure() throws IOException {
        write("Mine.java", "import a.b.Base; class Mine extends Base " + KERNEL);
        assertThatThrownBy(() -> loadAll("Mine.java"))
                .hasMessageEndingWith("Mine.java does not compile: package a.b does not exist;"
                        + " if a jar holds it, add that jar as another --kernel-path");
        assertThatThrownBy(() -> loadAll("Mine.java", "typo.jar"))
                .hasMessageEndingWith("typo.jar: no such file or folder");

        write("Mine.java", "class Mine { Map.Entry<String, String> notImported; }");
        assertThatThrownBy(() -> loadAll("Mine.java")).hasMessageEndingWith("Mine.java does not compile");
    }

    private void compileToOut(String source) {
        String classPath = System.getProperty("java.class.path");
        tool(
                "javac",
                "-proc:none",
                "-d",
                folder.resolve("out"),
                "-sourcepath",
                folder.resolve("src"),
                "-cp",
                classPath,
                folder.resolve(source));
    }

    private static void tool(String name, Object... args) {
        String[] words = Stream.of(args).map(Object::toString).toArray(String[]::new);
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words))
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"EUC-KR, false", "UTF-8, true", "UTF-16LE, true"})
    void takesAFileAsAJudgeOrAnEditorSavesIt(Charset charset, boolean byteOrderMark) throws IOException {
        String source = (byteOrderMark ? "\uFEFF" : "") + "// \uc774\ub3d9\r\npublic class Main " + KERNEL;
        Files.writeString(folder.resolve("12100 (Easy).java"), source, charset);
        assertThat(load("", "12100 (Easy).java")).map(KernelSpec::name).containsExactly("Main");
        assertThat(messages).isEmpty();
    }

    @Test
    void aCopyOfABuiltInClassIsToldToTakeAnotherName() throws IOException {
        write("A.java", "package merge2048.kernel; class FlagTextbookKernel " + KERNEL);
        assertThatThrownBy(() -> load("", "A.java"))
                .hasMessageEndingWith("FlagTextbookKernel is built in; rename your class");
    }

    @Test
    void aWholeSolutionIsSentToTheOtherOption() throws IOException {
        write("Main.java", "public class Main { public static void main(String[] args) {} }");
        assertThatThrownBy(() -> load("", "Main.java")).hasMessageContaining("give it to --program");
    }

    @Test
    void showsWhatTheCompilerSays() throws IOException {
        write("Mine.java", "class Mine {\n int size 4; }");
        assertThatThrownBy(() -> load("", "Mine.java")).hasMessageEndingWith("Mine.java does not compile");
        assertThat(messages.get(0)).startsWith(folder.resolve("Mine.java") + ":2: ");
    }

    @Test
    void refusesTheNameOfABuiltInKernel() throws IOException {
        write("Flag.java", "class Flag " + KERNEL);
        assertThatThrownBy(() -> load("", "Flag.java")).hasMessageContaining("the kernel name 'Flag' is taken");
    }

    @Test
    void namesAKernelThatThrows() throws IOException {
        write("Mine.java", "class Mine " + KERNEL.replace("{}", "{ throw new ArithmeticException(); }"));
        MergeKernel kernel = load("", "Mine.java").get(0).createWatched();
        assertThatThrownBy(() -> Watchdog.blame("Mine", () -> Search.DFS.solve(kernel, Board.parse("1 2"), 1)))
                .hasMessage("kernel Mine threw java.lang.ArithmeticException");
    }

    @Test
    void aWatchedKernelHasItsLabelAndTheLimitsOfTheRealOne() {
        MergeKernel watched = WatchedKernel.watch(MergeKernel.class, "label", Kernels.named("table"));
        assertThat(watched.name()).isEqualTo("label");
        assertThat(watched.maxTile()).isEqualTo(32768);
        assertThat(watched.sizeRefusal(5)).hasValue("takes sizes up to 4, not 5");
    }
}
