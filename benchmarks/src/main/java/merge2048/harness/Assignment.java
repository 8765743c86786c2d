package merge2048.harness;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import merge2048.process.ObjectFile;
import merge2048.usercode.Code;

/**
 * What JMH's parameters cannot carry to a fork: the code behind each name, and the boards. It travels in a file. Under JMH's
 * own main class there is none, and a fork goes by its parameters alone.
 */
public record Assignment(Map<String, Code> codeByName, Boards boards) implements Serializable {
    static final String PROPERTY = "merge2048.assignment";

    /** Saves it in this file, and returns the JVM flag that leads a fork there. */
    public String saveAs(Path file) throws IOException {
        ObjectFile.write(file, this);
        return "-D" + PROPERTY + "=" + file;
    }

    Code code(String name) {
        return requireNonNull(codeByName.get(name));
    }
}
