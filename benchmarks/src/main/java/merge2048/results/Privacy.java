package merge2048.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import merge2048.input.Names;
import merge2048.process.Machine;

/** Result files and pages get shared, so no secret, no path and no name of a person or a host may reach them. */
public final class Privacy {
    private static final String HIDDEN = "<hidden>";

    /** The flags that bear on speed and have no room for a secret. Any other flag is saved without its value. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "-XX:[-+]\\w+",
            "(-X(ms|mx|mn|ss)|-XX:\\w+=)\\d+(\\.\\d+)?[kKmMgG]?",
            "-X(int|comp|batch|mixed|share:(on|off|auto))|-(server|client|ea|da)|--enable-preview",
            "--add-modules=(jdk|java)\\.[a-z.,]+",
            "-D(jdk\\.incubator\\.vector\\.\\w+|java\\.lang\\.Integer\\.IntegerCache\\.high)=\\d+",
            "-XX:SharedArchiveFile=<path>"));

    private static final Pattern NAME_OF_FLAG =
            Pattern.compile("(-D[\\w.-]+|-XX:\\w+|--[a-z-]+)=|-(Xlog|verbose|javaagent|agentlib|agentpath):");
    private static final Pattern PATH =
            Pattern.compile("(?<![^\\s=:,'\"(\\[])([A-Za-z]:|~)?[/\\\\]\\S*[^\\s,.:;'\")\\]]");

    /** The user's name and the host's, as whole words. */
    private static final Pattern NAMES = Pattern.compile(Machine.names().stream()
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<!\\p{Alnum})(", ")(?!\\p{Alnum})")));

    private Privacy() {}

    public static boolean isHarmless(String flag) {
        return HARMLESS.matcher(flag).matches();
    }

    /** JVM flags as a file may have them. */
    public static String flags(List<String> flags) {
        return flags.stream().filter(flag -> !flag.isEmpty()).map(Privacy::flag).collect(Collectors.joining(" "));
    }

    /** A line of a log, with each of these flags in it as a file may have it. */
    public static String withoutValuesOf(List<String> flags, String line) {
        return flags.stream().reduce(line, (text, flag) -> text.replace(flag, flag(flag)));
    }

    private static String flag(String flag) {
        Matcher name = NAME_OF_FLAG.matcher(flag);
        return isHarmless(flag) ? flag : name.lookingAt() ? name.group() + HIDDEN : HIDDEN;
    }

    /**
     * Tells whether the hidden values among these flags have changed; empty if there are none. It is salted, slow and
     * only 24 bits long, so that it is of little use for guessing a password.
     */
    public static String hashOfHidden(List<String> flags, String salt) {
        String hidden = flags.stream().filter(flag -> !isHarmless(flag)).collect(Collectors.joining("\n"));
        if (hidden.isEmpty()) {
            return "";
        }
        try {
            PBEKeySpec secret = new PBEKeySpec(hidden.toCharArray(), salt.getBytes(UTF_8), 100_000, 24);
            SecretKeyFactory hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256");
            return HexFormat.of().formatHex(hash.generateSecret(secret).getEncoded());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JDK has PBKDF2", e);
        }
    }

    /** A message, such as that of an exception, as a file may have it. */
    static String message(String text) {
        return NAMES.matcher(withoutPaths(text)).replaceAll("<name>");
    }

    /** Text without absolute paths and control characters. */
    public static String withoutPaths(String text) {
        return PATH.matcher(Names.printable(text)).replaceAll("<path>");
    }

    /** The runs under names that a page may show. Of an absolute path, only the file's own name is left. */
    public static List<Run> forPage(List<Run> runs) {
        List<Run> renamed = new ArrayList<>();
        for (Run run : runs) {
            File file = new File(run.name());
            String name = file.isAbsolute() ? file.getName() : run.name();
            boolean taken = renamed.stream().anyMatch(other -> other.name().equals(name));
            renamed.add(run.named(taken ? name + " (" + (renamed.size() + 1) + ")" : name));
        }
        return renamed;
    }
}
