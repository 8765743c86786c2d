package merge2048.timing;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.Serializable;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import merge2048.board.Board;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.harness.Boards;
import merge2048.input.Failure;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import merge2048.process.ChildJvm;
import merge2048.process.JavaRuntime;
import merge2048.process.Parallel;
import merge2048.results.Job;
import merge2048.search.Search;
import merge2048.timing.Contestant.Fit;
import merge2048.usercode.Code;
import merge2048.usercode.KernelPath;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.KnownKernels;
import merge2048.usercode.Program;
import merge2048.usercode.ProgramCheck;
import merge2048.usercode.Watchdog;

/**
 * Asks contestants which jobs they can take, and checks them against the rules. Kernels are checked in JVMs of their own,
 * because a wide check in a fork would change what its JIT compiles.
 *
 * @param messages takes what a kernel prints as it is loaded
 */
record Precheck(Path scratch, Consumer<String> messages) {
    private static final int LAST_LINES_SHOWN = 20;

    /** Some code on one job. */
    record Entry(String name, Job job) implements Serializable {}

    private record Load(List<KernelPath> paths) implements ChildJvm<List<KernelSpec>> {
        @Override
        public List<KernelSpec> run() {
            return KnownKernels.load(paths).users();
        }
    }

    private record Check(List<KernelSpec> kernels, Map<Job, Boards> jobs) implements ChildJvm<Map<Entry, Fit>> {
        @Override
        public Map<Entry, Fit> run() {
            Map<Entry, Fit> fits = new HashMap<>();
            kernels.forEach(kernel -> fits.putAll(Watchdog.blame(kernel.name(), () -> fits(kernel, jobs))));
            return fits;
        }
    }

    /** The kernels that the user brought. Loading them runs their code. */
    List<KernelSpec> load(List<KernelPath> paths, JavaRuntime runtime) throws IOException, InterruptedException {
        if (paths.isEmpty()) {
            return List.of();
        }
        Optional<List<KernelSpec>> loaded = new Load(paths).runOn(runtime.jvmForAnyKernel(), scratch, messages);
        return loaded.orElseThrow(() -> new Failure("nothing was timed, because a kernel could not be loaded"));
    }

    /** How all of this code fits each job on this runtime. */
    Map<Entry, Fit> check(List<? extends Code> code, JavaRuntime runtime, List<Contest> contests)
            throws InterruptedException {
        Map<Job, Boards> jobs = contests.stream().collect(toMap(Contest::job, Contest::boards));
        Map<Entry, Fit> fits = new ConcurrentHashMap<>();
        Map<String, List<KernelSpec>> groups = new HashMap<>();
        for (Code each : code) {
            if (each instanceof KernelSpec kernel) { // a user's may hang or exit, so each has a JVM to itself
                String group = kernel.isUsers() ? kernel.name() : "";
                groups.computeIfAbsent(group, key -> new ArrayList<>()).add(kernel);
            } else {
                fits.putAll(fits((Program) each, jobs.keySet()));
            }
        }
        int cpus = Runtime.getRuntime().availableProcessors();
        Parallel.forEach(groups.values(), cpus, group -> run(new Check(group, jobs), runtime, fits));
        return fits;
    }

    private void run(Check check, JavaRuntime runtime, Map<Entry, Fit> fits) throws IOException, InterruptedException {
        Queue<String> printed = new ArrayDeque<>();
        Consumer<String> keepLast = line -> {
            if (printed.add(line) && printed.size() > LAST_LINES_SHOWN) {
                printed.remove();
            }
        };
        try {
            Optional<Map<Entry, Fit>> answer = check.runOn(runtime.jvmForAnyKernel(), scratch, keepLast);
            fits.putAll(answer.orElseThrow(() -> new Failure(String.join("\n", printed))));
        } catch (Failure e) {
            Fit failed = new Fit("", "its check did not finish\n" + e.getMessage(), 0, false);
            check.jobs
                    .keySet()
                    .forEach(job -> check.kernels.forEach(one -> fits.put(new Entry(one.name(), job), failed)));
        }
    }

    /** A user's program is checked briefly, at each depth. The forks then check every answer that they time. */
    private static Map<Entry, Fit> fits(Program program, Set<Job> jobs) throws InterruptedException {
        Map<Integer, String> failures = new HashMap<>();
        Map<Entry, Fit> fits = new HashMap<>();
        for (Job job : jobs) {
            int depth = job.number("depth", 0);
            if (program.isUsers() && !failures.containsKey(depth)) {
                ProgramCheck.Finding found = ProgramCheck.brief(depth).check(program, progress -> {});
                failures.put(depth, found.passed() ? "" : "it went wrong in the check\n" + found.text());
            }
            fits.put(new Entry(program.name(), job), new Fit("", failures.getOrDefault(depth, ""), 0, false));
        }
        return fits;
    }

    /** The build gives our own kernels the wide check, so here they play only the boards of the jobs. */
    private static Map<Entry, Fit> fits(KernelSpec spec, Map<Job, Boards> jobs) {
        long heapBefore = spec.isUsers() ? usedHeap() : 0;
        MergeKernel kernel = spec.createWatched();
        Optional<Mismatch> anywhere =
                spec.isUsers() && kernel.unavailable().isEmpty() ? KernelCheck.check(kernel) : Optional.empty();
        Map<Entry, Fit> fits = new HashMap<>();
        jobs.forEach((job, boards) -> {
            List<Board> batch = boards.batch(0);
            int moves = Math.max(job.number("depth", 1), 1);
            Fit fit = batch.stream()
                    .flatMap(board -> kernel.refusal(board, moves).stream())
                    .findFirst()
                    .map(refusal -> new Fit(refusal, "", 0, false))
                    .or(() ->
                            anywhere.or(() -> KernelCheck.check(kernel, batch)).map(Precheck::wrong))
                    .orElseGet(() ->
                            new Fit("", "", heapBytes(spec, kernel, job, boards, heapBefore), kernel.width() > 1));
            fits.put(new Entry(spec.name(), job), fit);
        });
        return fits;
    }

    private static Fit wrong(Mismatch mismatch) {
        return new Fit("", "it breaks the rules\n" + mismatch, 0, false);
    }

    /** A kernel states the size of its boards. A user's may also keep large tables, so those are measured. */
    private static long heapBytes(KernelSpec spec, MergeKernel kernel, Job job, Boards boards, long heapBefore) {
        boolean wholeTree = job.param("search").equals(Search.BFS.toString());
        double held = wholeTree ? Math.pow(4, job.number("depth", 0)) * 4 / 3 : boards.count();
        long forBoards = (long) (held / kernel.width() * (double) kernel.slotBytes(boards.size()));
        Workspace workspace = kernel.open(boards.size(), 1);
        try {
            return forBoards + (spec.isUsers() ? Math.max(usedHeap() - heapBefore, 0) : 0);
        } finally {
            Reference.reachabilityFence(workspace);
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
