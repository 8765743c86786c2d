package merge2048.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Hides the values of JVM flags, since any of them may be a password. */
public final class SecretFlags {
    private static final String HIDDEN = "<hidden>";

    /** The flags that bear on speed and have no room for a secret. Any other flag is saved without its value. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "-XX:[-+]\\w+",
            "(-X(ms|mx|mn|ss)|-XX:\\w+=)\\d+(\\.\\d+)?[kKmMgG]?",
            "-X(int|comp|batch|mixed|share:(on|off|auto))|-(server|client|ea|da)|--enable-preview",
            "--add-modules=(jdk|java)\\.[a-z.,]+",
            "-D(jdk\\.incubator\\.vector\\.\\w+|java\\.lang\\.Integer\\.IntegerCache\\.high)=\\d+",
            "-XX:SharedArchiveFile=<path>")); // as saved files have it

    /** The part of a flag before its value, such as {@code -Dkey=} or {@code -Xlog:}. */
    private static final Pattern NAME_OF_FLAG =
            Pattern.compile("(-D[\\w.-]+|-XX:\\w+|--[a-z-]+)=|-(Xlog|verbose|javaagent|agentlib|agentpath):");

    /** A shorter value, such as {@code 1} or {@code false}, is all over a log by chance. */
    private static final int SHORTEST_TELLING_VALUE = 6;

    private SecretFlags() {}

    public static boolean isHarmless(String flag) {
        return HARMLESS.matcher(flag).matches();
    }

    /** The flags on one line, as a file may have them. */
    public static String hide(List<String> flags) {
        return flags.stream()
                .filter(flag -> !flag.isEmpty())
                .map(SecretFlags::hide)
                .collect(Collectors.joining(" "));
    }

    /** Hides these flags' values wherever they stand in a line of a log. */
    public static String hideIn(String line, List<String> flags) {
        String hidden = line;
        for (String flag : flags) {
            hidden = hidden.replace(flag, hide(flag));
            String value = NAME_OF_FLAG.matcher(flag).replaceFirst("");
            if (!isHarmless(flag) && value.length() >= SHORTEST_TELLING_VALUE) {
                hidden = hidden.replace(value, HIDDEN);
            }
        }
        return hidden;
    }

    private static String hide(String flag) {
        if (isHarmless(flag)) {
            return flag;
        }
        Matcher name = NAME_OF_FLAG.matcher(flag);
        return name.lookingAt() ? name.group() + HIDDEN : HIDDEN;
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
}
