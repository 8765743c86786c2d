package merge2048.process;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Picks the flags that a user has given out of those that a JVM lists, some of which it has made up itself. */
final class GivenFlags {
    /** GraalVM sets these again by itself, and other JVMs refuse them. */
    private static final List<String> BY_GRAALVM = List.of(
            "-XX:ThreadPriorityPolicy=1",
            "-XX:-UnlockExperimentalVMOptions",
            "-XX:+EnableJVMCIProduct",
            "-XX:+EnableJVMCI");

    /** How OpenJ9's own flags start. It lists these before the user's, who may give one of them again. */
    private static final List<String> BY_OPENJ9 = List.of(
            "-Xoptionsfile=",
            "-Xlockword:",
            "-XX:+EnsureHashed:",
            "-Xjcl:",
            "-Dcom.ibm.oti.vm.bootstrap.library.path=",
            "-Dsun.boot.library.path=",
            "-Djava.library.path=",
            "-Djava.home=",
            "-Duser.dir=");

    /** The launcher's, which only OpenJ9 lists. They hold the process id and the command, so no two JVMs share them. */
    private static final Pattern BY_LAUNCHER =
            Pattern.compile("(?s)-D(sun\\.java\\.(command|launcher.*?)|java\\.class\\.path)=.*");

    private GivenFlags() {}

    static List<String> among(List<String> listed) {
        List<String> flags = new ArrayList<>(listed);
        if (flags.contains("-XX:+EnableJVMCIProduct")) {
            flags.removeAll(BY_GRAALVM);
        }
        boolean openJ9 = listed.stream().anyMatch(flag -> flag.startsWith("-Xjcl:"));
        if (openJ9) {
            flags.removeIf(BY_LAUNCHER.asMatchPredicate());
            for (String start : BY_OPENJ9) {
                flags.stream()
                        .filter(flag -> flag.startsWith(start))
                        .findFirst()
                        .ifPresent(flags::remove);
            }
        }
        return flags;
    }

    /**
     * Without those that the value of an environment variable holds. Each goes once, since the command line may have it
     * too.
     */
    static List<String> without(String variable, List<String> flags) {
        String words = " " + variable.replaceAll("[\"']", "").replaceAll("\\s", " ") + " ";
        List<String> rest = new ArrayList<>(flags);
        flags.stream()
                .distinct()
                .filter(flag -> words.contains(" " + flag + " "))
                .forEach(rest::remove);
        return rest;
    }
}
