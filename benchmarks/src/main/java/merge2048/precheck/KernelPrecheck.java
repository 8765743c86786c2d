package merge2048.precheck;

import java.io.IOException;
import java.io.Serializable;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.input.Failure;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.plan.Fit;
import merge2048.plan.Pool;
import merge2048.plan.Task;
import merge2048.process.ChildJvmTask;
import merge2048.process.ChildJvmTask.NoAnswer;
import merge2048.process.JavaRuntime;
import merge2048.process.Parallel;
import merge2048.usercode.KernelPath;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Roster;
import merge2048.usercode.Subject;
import merge2048.usercode.Watchdog;

/**
 * Asks kernels which tasks they can take, and checks them against the rules. That happens in JVMs of its own, because a wide
 * check in a fork would change what its JIT compiles.
 *
 * @param messages takes the lines that show what is wrong with a kernel
 */
@SuppressWarnings("serial") // the lists are the JDK's, and serializable
public record KernelPrecheck(Path scratch, Consumer<String> messages) {
    private record Load(List<KernelPath> paths) implements ChildJvmTask<List<KernelSpec>> {
        @Override
        public List<KernelSpec> run() {
            return Roster.load(paths).users();
        }
    }

    /** A task, as far as a kernel needs to know it. */
    private record Demand(Pool pool, int moves, double boardsHeld) implements Serializable {}

    /** Gives each kernel's fit to each demand. */
    private record Check(List<KernelSpec> kernels, List<Demand> demands) implements ChildJvmTask<List<List<Fit>>> {
        @Override
        public List<List<Fit>> run() {
            return kernels.stream()
                    .map(kernel -> Watchdog.blame(kernel.name(), () -> fits(kernel, demands)))
                    .toList();
        }
    }

    /** The kernels that the user brought. Loading them runs their code. */
    public List<KernelSpec> load(List<KernelPath> paths, JavaRuntime runtime) throws IOException, InterruptedException {
        try {
            return paths.isEmpty() ? List.of() : new Load(paths).runOn(runtime.jvmForAnyKernel(), scratch);
        } catch (NoAnswer e) {
            ("" + e.getMessage()).lines().forEach(messages);
            throw new Failure("nothing was timed, because a kernel could not be loaded");
        }
    }

    /** Each kernel's fit to each task, in the order of the tasks. */
    public Map<Subject, List<Fit>> check(List<KernelSpec> kernels, List<Task> tasks, JavaRuntime runtime)
            throws InterruptedException {
        List<Demand> demands = tasks.stream()
                .map(task -> new Demand(task.pool(), Math.max(task.depth(), 1), task.boardsHeld()))
                .toList();
        // A user's kernel may hang or exit, so each has a JVM to itself. Ours share one, which saves compiling the
        // check twice.
        Collection<List<KernelSpec>> groups = kernels.stream()
                .collect(Collectors.groupingBy(kernel -> kernel.isUsers() ? kernel.name() : ""))
                .values();
        Map<Subject, List<Fit>> fits = new ConcurrentHashMap<>();
        List<Parallel.Task> checks = new ArrayList<>();
        for (List<KernelSpec> group : groups) {
            checks.add(() -> {
                List<List<Fit>> found = run(new Check(group, demands), runtime);
                IntStream.range(0, group.size()).forEach(i -> fits.put(group.get(i), found.get(i)));
            });
        }
        Parallel.run(checks, Runtime.getRuntime().availableProcessors());
        return fits;
    }

    private List<List<Fit>> run(Check check, JavaRuntime runtime) throws IOException, InterruptedException {
        try {
            return check.runOn(runtime.jvmForAnyKernel(), scratch);
        } catch (NoAnswer | Failure e) {
            Fit failed = Fit.failed("its check did not finish\n" + e.getMessage());
            return Collections.nCopies(check.kernels.size(), Collections.nCopies(check.demands.size(), failed));
        }
    }

    private static List<Fit> fits(KernelSpec spec, List<Demand> demands) {
        long heapBefore = spec.isUsers() ? usedHeap() : 0;
        MergeKernel kernel = spec.createWatched();
        List<Optional<String>> refusals =
                demands.stream().map(demand -> refusal(kernel, demand)).toList();
        Optional<Mismatch> anywhere =
                refusals.contains(Optional.empty()) ? KernelCheck.check(kernel) : Optional.empty();
        List<Fit> fits = new ArrayList<>();
        for (int i = 0; i < demands.size(); i++) {
            Demand demand = demands.get(i);
            if (refusals.get(i).isPresent()) {
                fits.add(Fit.refused(refusals.get(i).get()));
                continue;
            }
            fits.add(anywhere.or(() -> KernelCheck.check(kernel, demand.pool.boards()))
                    .map(mismatch -> Fit.failed("it breaks the rules\n" + mismatch))
                    .orElseGet(() -> new Fit("", "", heapBytes(spec, kernel, demand, heapBefore), kernel.width() > 1)));
        }
        return fits;
    }

    private static Optional<String> refusal(MergeKernel kernel, Demand demand) {
        return demand.pool.boards().stream()
                .flatMap(board -> kernel.refusal(board, demand.moves).stream())
                .findFirst();
    }

    /** A kernel states the size of its boards. A user's may also keep large tables, so those are measured. */
    private static long heapBytes(KernelSpec spec, MergeKernel kernel, Demand demand, long heapBefore) {
        long boards = (long) (demand.boardsHeld / kernel.width() * (double) kernel.slotBytes(demand.pool.size()));
        if (!spec.isUsers()) {
            return boards;
        }
        Workspace workspace = kernel.open(demand.pool.size(), 1);
        try {
            return boards + Math.max(usedHeap() - heapBefore, 0);
        } finally {
            Reference.reachabilityFence(workspace);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
