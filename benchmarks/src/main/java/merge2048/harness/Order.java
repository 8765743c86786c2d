package merge2048.harness;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * What the runner asks of a fork for one turn.
 *
 * @param repeats how often the benchmark is to do its work, such as one search
 */
public record Order(Purpose purpose, int repeats) {
    /** What a turn is for. */
    public enum Purpose {
        WARM_UP,
        MEASURE,
        /** The last turn, which holds the kernel to the rules. */
        CHECK
    }

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeByte(purpose.ordinal());
        out.writeInt(repeats);
        out.flush();
    }

    static Order readFrom(DataInputStream in) throws IOException {
        return new Order(Purpose.values()[in.readByte()], in.readInt());
    }
}
