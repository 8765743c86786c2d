package merge2048.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import merge2048.errors.FileErrors;
import org.openjdk.jmh.util.Utils;

/** A Java launcher and its flags, for starting a class of this jar in another process. */
public record Jvm(String java, List<String> flags) implements Serializable {
    private static final String VECTOR_MODULE = "jdk.incubator.vector";
    public static final String ADD_VECTOR_MODULE = "--add-modules=" + VECTOR_MODULE;

    /** From Java 24 on, these silence warnings about JMH's own code. Older JVMs refuse the first. */
    private static final List<String> QUIET =
            List.of("--sun-misc-unsafe-memory-access=allow", "--enable-native-access=ALL-UNNAMED");

    public static final List<String> FLAG_VARIABLES = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    /** This JVM, with the flags on its command line. Those from the environment reach another JVM by themselves. */
    public static Jvm current() {
        FileErrors.checkCurrentFolder();
        List<String> flags = allFlags();
        for (String variable : FLAG_VARIABLES) {
            flags = GivenFlags.without(System.getenv().getOrDefault(variable, ""), flags);
        }
        return new Jvm(launcher(), flags);
    }

    /** Those that this JVM was given, in the environment too, but for the vector module, which we add where it is needed. */
    static List<String> allFlags() {
        List<String> flags =
                GivenFlags.among(ManagementFactory.getRuntimeMXBean().getInputArguments());
        return flags.stream().filter(flag -> !flag.equals(ADD_VECTOR_MODULE)).toList();
    }

    /** This JVM's {@code java}, spelt as JMH spells it; for any other, JMH starts two more JVMs per fork. */
    public static String launcher() {
        return Utils.getCurrentJvm();
    }

    /** Whether this JVM could have the vector module, but was started without it. */
    public static boolean lacksVectorModule() {
        return ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty() && jdkHasVectorModule();
    }

    /** Whether the JDK of this JVM has the module. A trimmed one may not. */
    public static boolean jdkHasVectorModule() {
        return ModuleFinder.ofSystem().find(VECTOR_MODULE).isPresent();
    }

    /** Whether this JVM may use its optimising compiler. Without it, the Vector API is slower than any scalar code. */
    public static boolean optimises() {
        try {
            var options = ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class);
            String tiered = options.getVMOption("TieredCompilation").getValue();
            String lastTier = options.getVMOption("TieredStopAtLevel").getValue();
            boolean stopsEarly = Boolean.parseBoolean(tiered) && Integer.parseInt(lastTier) < 4;
            String info = System.getProperty("java.vm.info", "");
            return !stopsEarly && !info.contains("interpreted") && !info.contains("emulated-client");
        } catch (IllegalArgumentException | LinkageError e) {
            return true; // not HotSpot, so there is no telling
        }
    }

    /**
     * Whether a JVM prints this line at every start because of how it is started. No flag turns these off, and they may hold
     * a password from the environment.
     */
    public static boolean isStartUpNotice(String line) {
        return line.equals("WARNING: Using incubator modules: " + VECTOR_MODULE)
                || FLAG_VARIABLES.stream().anyMatch(variable -> line.matches("(NOTE: )?Picked up " + variable + ":.*"));
    }

    /** Passes on what a JVM prints, line by line and until it ends, without its start-up notices. */
    public static void passOn(InputStream printed, Consumer<String> lines) {
        BufferedReader text = new BufferedReader(new InputStreamReader(printed, UTF_8));
        text.lines().filter(line -> !isStartUpNotice(line)).forEach(lines);
    }

    /** Silences the warnings about JMH that this Java release prints. */
    public Jvm quietOn(int release) {
        return with(release >= 24 ? QUIET : List.of());
    }

    public Jvm with(String... more) {
        return with(List.of(more));
    }

    public Jvm with(Collection<String> more) {
        return new Jvm(java, Stream.concat(flags.stream(), more.stream()).toList());
    }
}
