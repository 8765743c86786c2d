package merge2048.jmh;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.plan.ForkFlags;
import merge2048.process.Jvm;

/**
 * Class-data archives, which save each fork a quarter of its start. The first fork with some set of flags writes an archive
 * of its classes as it exits, and later forks with those flags map it.
 */
final class ClassArchives {
    private final Path folder;
    private final Map<Jvm, Path> archives = new HashMap<>();

    ClassArchives(Path folder) {
        this.folder = folder;
    }

    /** The JVM with {@link ForkFlags#CLASS_ARCHIVE}, if it has that, replaced by what it stands for. */
    Jvm resolve(Jvm jvm) {
        List<String> flags = new ArrayList<>(jvm.flags());
        if (flags.remove(ForkFlags.CLASS_ARCHIVE)) {
            Path archive = archives.get(jvm);
            if (archive == null) {
                archive = folder.resolve("classes-" + archives.size() + ".jsa");
                archives.put(jvm, archive);
                flags.addAll(List.of("-XX:ArchiveClassesAtExit=" + archive, "-Xlog:cds*=off"));
            } else if (Files.exists(archive)) { // forks are made only while none is ending, so it is whole
                flags.addAll(List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off"));
            }
        }
        return new Jvm(jvm.java(), flags);
    }
}
