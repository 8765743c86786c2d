package merge2048.timing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.errors.Failure;
import merge2048.harness.Boards;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.process.ChildJvm;
import merge2048.process.Jvm;
import merge2048.results.Job;
import merge2048.search.Search;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.kernels.Watchdog;

/**
 * Checks some kernels in a JVM of their own, because a wide check in a fork would change what its JIT compiles. The
 * answer has the fit of each job, by the kernel's name.
 */
record PrecheckJvm(List<KernelSpec> kernels, Map<Job, Boards> jobs) implements ChildJvm<Map<String, Map<Job, Fit>>> {
    private static final int LAST_LINES_SHOWN = 20;

    /** Starts the JVM and waits for it. If that ends without an answer, its kernels have failed. */
    Map<String, Map<Job, Fit>> ask(Jvm jvm, Path scratch) throws IOException, InterruptedException {
        Queue<String> lastLines = new ArrayDeque<>();
        Consumer<String> printed = line -> {
            lastLines.add(line);
            if (lastLines.size() > LAST_LINES_SHOWN) {
                lastLines.remove();
            }
        };
        try {
            return runOn(jvm, scratch, printed).orElseThrow(() -> new Failure(String.join("\n", lastLines)));
        } catch (Failure e) {
            Fit wrong = new Fit.Wrong("its check did not finish\n" + e.getMessage());
            Map<Job, Fit> allWrong = jobs.keySet().stream().collect(toMap(job -> job, job -> wrong));
            return kernels.stream().collect(toMap(KernelSpec::name, kernel -> allWrong));
        }
    }

    @Override
    public Map<String, Map<Job, Fit>> run() {
        Map<Job, List<Board>> allBoards = new HashMap<>();
        jobs.forEach((job, boards) -> allBoards.put(job, boards.toCheckLimitsOn()));
        Map<String, Map<Job, Fit>> fits = new HashMap<>();
        for (KernelSpec spec : kernels) {
            fits.put(spec.name(), Watchdog.blame(spec.name(), () -> fits(spec, allBoards)));
        }
        return fits;
    }

    /** The build gives our own kernels the wide check, so here they play only boards of the jobs. */
    private Map<Job, Fit> fits(KernelSpec spec, Map<Job, List<Board>> allBoards) {
        long heapBefore = spec.isBuiltIn() ? 0 : usedHeap();
        MergeKernel kernel = spec.createWatched();
        boolean needsWideCheck = !spec.isBuiltIn() && kernel.unavailable().isEmpty();
        Optional<Mismatch> wideFault =
                needsWideCheck ? KernelCheck.check(kernel, spec::createAfresh) : Optional.empty();
        Map<Job, Fit> fits = new HashMap<>();
        jobs.forEach((job, boards) -> {
            Fit fit = skipped(kernel, job, requireNonNull(allBoards.get(job)))
                    .or(() -> wideFault.map(PrecheckJvm::wrong))
                    .or(() -> KernelCheck.check(kernel, boards.batch(0)).map(PrecheckJvm::wrong))
                    .orElseGet(() -> {
                        long tables = spec.isBuiltIn() ? 0 : tableBytes(kernel, boards.size(), heapBefore);
                        return new Fit.Ready(slotBytes(kernel, job, boards) + tables, kernel.width() > 1);
                    });
            fits.put(job, fit);
        });
        return fits;
    }

    private static Optional<Fit> skipped(MergeKernel kernel, Job job, List<Board> boards) {
        int moves = Math.max(job.number("depth", 1), 1);
        Stream<String> refusals = boards.stream().flatMap(board -> kernel.refusal(board, moves).stream());
        return refusals.findFirst().map(Fit.Skipped::new);
    }

    private static Fit wrong(Mismatch mismatch) {
        return new Fit.Wrong("it breaks the rules\n" + mismatch);
    }

    /** What the kernel's own copies of the boards take, by the size that it states for a slot. */
    private static long slotBytes(MergeKernel kernel, Job job, Boards boards) {
        boolean holdsWholeTree = job.param("search").equals(Search.BFS.toString());
        double boardsInTree = Math.pow(4, job.number("depth", 0)) * 4 / 3;
        double slots = (holdsWholeTree ? boardsInTree : boards.count()) / kernel.width();
        return (long) (slots * (double) kernel.slotBytes(boards.size()));
    }

    /** A user's kernel may also keep large tables, so those are measured. */
    private static long tableBytes(MergeKernel kernel, int size, long heapBefore) {
        Workspace workspace = kernel.open(size, 1);
        try {
            return Math.max(usedHeap() - heapBefore, 0);
        } finally {
            Reference.reachabilityFence(workspace);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
