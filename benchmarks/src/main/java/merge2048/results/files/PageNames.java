package merge2048.results.files;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import merge2048.results.Run;

/** What a page, which gets passed on, may call the files that it reports on. */
public final class PageNames {
    private PageNames() {}

    /** Of an absolute path, only the file's own name is left. Where that makes two names equal, the later gets a number. */
    public static List<Run> of(List<Run> runs) {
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
