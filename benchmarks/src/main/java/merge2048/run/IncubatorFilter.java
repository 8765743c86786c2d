package merge2048.run;

import java.io.IOException;
import java.io.OutputStream;

/** Passes a child JVM's messages on as they come, but for the one warning that no flag turns off. */
final class IncubatorFilter extends OutputStream {
    static final String WARNING = "WARNING: Using incubator modules: jdk.incubator.vector";

    private final OutputStream out;

    /** How much of the warning this line has matched and is held back, or -1 once it is something else. */
    private int held;

    IncubatorFilter(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
        if (held == WARNING.length()) {
            held = b == '\n' ? 0 : held;
        } else if (held >= 0 && b == WARNING.charAt(held)) {
            held++;
        } else {
            for (int i = 0; i < held; i++) {
                out.write(WARNING.charAt(i));
            }
            out.write(b);
            held = b == '\n' ? 0 : -1;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        out.flush();
    }
}
