package merge2048.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import merge2048.input.Contestants;
import picocli.CommandLine.Option;

/** The option that brings a user's kernels. */
final class KernelPaths {
    @Option(names = "--kernel-path", paramLabel = "PATH", description = "Add your kernel from a .java file or a jar.")
    final List<Path> paths = new ArrayList<>();

    Contestants load() {
        return Contestants.load(paths, Runtime.version().feature());
    }
}
