package merge2048.timing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.Serializable;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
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
import merge2048.usercode.Watchdog;
import merge2048.usercode.program.Program;
import merge2048.usercode.program.ProgramCheck;

/**
 * Asks contestants which jobs they can take, and checks them against the rules. Kernels are checked in JVMs of their own,
 * because a wide check in a fork would change what its JIT compiles.
 *
 * @param messages takes what a kernel prints as it is loaded
 */
record Precheck(Path scratch, Consumer<String> messages) {
    private static final int LAST_LINES_SHOWN = 20;

    private record Load(List<KernelPath> paths) implements ChildJvm<List<KernelSpec>> {
        @Override
        public List<KernelSpec> run() {
            return KnownKernels.load(paths).users();
        }
    }

    /** A job, as far as a kernel needs to know it. */
    private record Demand(Job job, Boards boards) implements Serializable {}

    /** Gives each kernel's fit to each demand, by the kernel's name. */
    private record Check(List<KernelSpec> kernels, List<Demand> demands) implements ChildJvm<Map<String, List<Fit>>> {
        @Override
        public Map<String, List<Fit>> run() {
            return kernels.stream()
                    .collect(toMap(Code::name, one -> Watchdog.blame(one.name(), () -> fits(one, demands))));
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

    /** The jobs, each with more contestants: all of this code on this runtime, checked. */
    List<Contest> enter(List<? extends Code> code, JavaRuntime runtime, List<Contest> contests)
            throws InterruptedException {
        Map<String, List<Fit>> fits = new ConcurrentHashMap<>();
        Map<String, List<KernelSpec>> groups = new HashMap<>();
        for (Code each : code) {
            if (each instanceof KernelSpec kernel) { // a user's may hang or exit, so each has a JVM to itself
                groups.computeIfAbsent(kernel.isUsers() ? kernel.name() : "", name -> new ArrayList<>())
                        .add(kernel);
            } else {
                fits.put(each.name(), fits((Program) each, contests));
            }
        }
        List<Demand> demands = contests.stream()
                .map(contest -> new Demand(contest.job(), contest.boards()))
                .toList();
        int cpus = Runtime.getRuntime().availableProcessors();
        Parallel.forEach(groups.values(), cpus, group -> fits.putAll(run(new Check(group, demands), runtime)));
        List<Contest> entered = new ArrayList<>();
        for (Contest contest : contests) {
            List<Contestant> all = new ArrayList<>(contest.contestants());
            for (Code each : code) {
                Fit fit = requireNonNull(fits.get(each.name())).get(entered.size());
                all.add(new Contestant(each, runtime, fit));
            }
            entered.add(contest.with(all));
        }
        return entered;
    }

    private Map<String, List<Fit>> run(Check check, JavaRuntime runtime) throws IOException, InterruptedException {
        Queue<String> printed = new ArrayDeque<>();
        Consumer<String> keepLast = line -> {
            if (printed.add(line) && printed.size() > LAST_LINES_SHOWN) {
                printed.remove();
            }
        };
        try {
            return check.runOn(runtime.jvmForAnyKernel(), scratch, keepLast)
                    .orElseThrow(() -> new Failure(String.join("\n", printed)));
        } catch (Failure e) {
            Fit failed = new Fit("", "its check did not finish\n" + e.getMessage(), 0, false);
            List<Fit> everywhere = Collections.nCopies(check.demands.size(), failed);
            return check.kernels.stream().collect(toMap(KernelSpec::name, kernel -> everywhere));
        }
    }

    /** A user's program is checked briefly, at each depth. The forks then check every answer that they time. */
    private static List<Fit> fits(Program program, List<Contest> contests) throws InterruptedException {
        Map<Integer, String> failures = new HashMap<>();
        List<Fit> fits = new ArrayList<>();
        for (Contest contest : contests) {
            int depth = contest.job().number("depth", 0);
            if (program.isUsers() && !failures.containsKey(depth)) {
                ProgramCheck.Finding found = ProgramCheck.brief(depth).check(program, progress -> {});
                failures.put(depth, found.passed() ? "" : "it went wrong in the check\n" + found.text());
            }
            fits.add(new Fit("", failures.getOrDefault(depth, ""), 0, false));
        }
        return fits;
    }

    /** The build gives our own kernels the wide check, so here they play only the boards of the jobs. */
    private static List<Fit> fits(KernelSpec spec, List<Demand> demands) {
        long heapBefore = spec.isUsers() ? usedHeap() : 0;
        MergeKernel kernel = spec.createWatched();
        Optional<Mismatch> anywhere = Optional.empty();
        boolean needsWideCheck = spec.isUsers();
        List<Fit> fits = new ArrayList<>();
        for (Demand demand : demands) {
            Optional<String> refusal = demand.boards.batch(0).stream()
                    .flatMap(board -> kernel.refusal(board, Math.max(demand.job.number("depth", 1), 1)).stream())
                    .findFirst();
            if (refusal.isPresent()) {
                fits.add(new Fit(refusal.get(), "", 0, false));
                continue;
            }
            anywhere = needsWideCheck ? KernelCheck.check(kernel) : anywhere;
            needsWideCheck = false;
            fits.add(anywhere.or(() -> KernelCheck.check(kernel, demand.boards.batch(0)))
                    .map(mismatch -> new Fit("", "it breaks the rules\n" + mismatch, 0, false))
                    .orElseGet(() -> new Fit("", "", heapBytes(spec, kernel, demand, heapBefore), kernel.width() > 1)));
        }
        return fits;
    }

    /** A kernel states the size of its boards. A user's may also keep large tables, so those are measured. */
    private static long heapBytes(KernelSpec spec, MergeKernel kernel, Demand demand, long heapBefore) {
        boolean wholeTree = demand.job.param("search").equals(Search.BFS.toString());
        double held = wholeTree ? Math.pow(4, demand.job.number("depth", 0)) * 4 / 3 : demand.boards.count();
        long boards = (long) (held / kernel.width() * (double) kernel.slotBytes(demand.boards.size()));
        if (!spec.isUsers()) {
            return boards;
        }
        Workspace workspace = kernel.open(demand.boards.size(), 1);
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
