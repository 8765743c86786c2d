package merge2048.usercode;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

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

    public void add(byte[] content) {
        sha256.update(content);
    }

    /** Twelve hexadecimal digits. It ends the hashing. */
    public String finish() {
        return HexFormat.of().formatHex(sha256.digest(), 0, 6);
    }
}
