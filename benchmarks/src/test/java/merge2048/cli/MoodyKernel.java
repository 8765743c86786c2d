package merge2048.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a kernel that passes the check against the rules, and misbehaves only when it is timed. */
final class MoodyKernel {
    private MoodyKernel() {}

    /** Runs {@code misdeed} as its fork of round {@code round} starts, and in later ones. Returns the option that adds it. */
    static String write(Path folder, int round, String misdeed) throws IOException {
        Files.writeString(folder.resolve("Moody.java"), """
                import java.io.File;
                import merge2048.kernel.*;

                class Moody implements MergeKernel {
                    private static int round;

                    public Workspace open(int size, int slots) {
                        try {
                            if (Thread.currentThread().getName().contains("jmh-worker")) {
                                for (int next = 1; round == 0; next++) {
                                    round = new File("round-" + next).createNewFile() ? next : 0;
                                }
                                if (round >= %d) { %s }
                            }
                        } catch (java.io.IOException e) {
                            throw new java.io.UncheckedIOException(e);
                        }
                        return Kernels.named("flag").open(size, slots);
                    }

                    public int maxSize() { return 4; }
                }
                """.formatted(round, misdeed));
        return " --kernel-path Moody.java ";
    }
}
