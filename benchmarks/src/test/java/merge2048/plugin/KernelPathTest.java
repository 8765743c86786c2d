package merge2048.plugin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import merge2048.kernel.MergeKernel;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelPathTest {
    @TempDir
    Path folder;

    @AfterEach
    void releaseTheJars() throws IOException {
        KernelPath.closeLoaders();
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
        KernelCompiler compiler = new KernelCompiler(folder, Runtime.version().feature(), System.err::println);
        return KernelSpec.allIn(KernelPath.of(label + folder.resolve(path), compiler));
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
        Roster roster = new Roster(List.of(old, load("new=", "v2/Mine.java").get(0)));
        assertThat(roster.users())
                .map(KernelSpec::createWatched)
                .map(kernel -> kernel.name() + " " + kernel.idea())
                .containsExactly("old first", "new second");
        assertThat(old.hash())
                .isEqualTo(again.hash())
                .isNotEqualTo(roster.named("new").hash());
        assertThatThrownBy(() -> new Roster(List.of(again, again)))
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
        String[] args = {
            "-proc:none",
            "-d",
            folder.resolve("out").toString(),
            "-sourcepath",
            folder.resolve("src").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            folder.resolve("src/Mine.java").toString()
        };
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, args))
                .isZero();
        assertThat(load("", "out")).map(kernel -> kernel.create().idea()).containsExactly("compiled");
    }

    @Test
    void refusesWhatHoldsNoKernel() throws IOException {
        write("notes.txt", "hello");
        assertThatThrownBy(() -> load("", "notes.txt"))
                .hasMessageEndingWith("notes.txt is not a .java file, a folder or a jar");
        assertThatThrownBy(() -> load("x=", "none")).hasMessageEndingWith("none: no such file or folder");
        assertThatThrownBy(() -> load("", "")).hasMessageContaining("no class in it implements");
    }

    /** A method that the wrapper did not pass on would answer with its default. */
    @Test
    void theWatchdogsWrapperPassesEveryMethodOn() {
        assertThat(Stream.of(WatchedKernel.class.getDeclaredMethods()).map(method -> method.getName()))
                .containsAll(Stream.of(MergeKernel.class.getMethods())
                        .map(method -> method.getName())
                        .toList());
    }

    @Test
    void aRuntimeIsAJdkOrFlagsOrBoth() {
        Jvm usual = new Jvm("java", List.of("-Xmx1g"));
        String home = System.getProperty("java.home");
        assertThat(JavaRuntime.parse(List.of("a=", "b=-Da -Db", "c=/my jdk/java -Dc"), usual))
                .map(JavaRuntime::jvm)
                .containsExactly(
                        usual,
                        usual.with(List.of("-Da", "-Db")),
                        new Jvm(Path.of("/my jdk/java").toString(), List.of("-Xmx1g", "-Dc")));
        assertThat(JavaRuntime.parse(List.of("a=" + home), usual).get(0).jvm().java())
                .startsWith(Jvm.launcher());
        assertThatThrownBy(() -> JavaRuntime.parse(List.of(home), usual)).hasMessageContaining("needs a name");
        assertThatThrownBy(() -> JavaRuntime.parse(List.of("a=", "A="), usual))
                .hasMessage("--runtime A is given twice");
        assertThatThrownBy(() -> JavaRuntime.parse(List.of("a=" + folder), usual))
                .hasMessageEndingWith("has no bin/java");
    }
}
