package merge2048.fork;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import merge2048.check.KernelCheck;
import merge2048.check.Mismatch;
import merge2048.fork.Errand.NoAnswer;
import merge2048.io.Failure;
import merge2048.kernel.MergeKernel;
import merge2048.plan.Contestant;
import merge2048.plan.Fit;
import merge2048.plan.Pool;
import merge2048.plan.Task;
import merge2048.plugin.KernelPath;
import merge2048.plugin.KernelSpec;
import merge2048.plugin.Watchdog;
import merge2048.process.JavaRuntime;

/**
 * What happens to kernels before any is timed: they are loaded, asked which tasks they can take, and checked against the
 * rules on boards of all sizes. All of that runs in separate JVMs, so that the timed code's profile stays clean.
 *
 * @param messages takes the lines that show what is wrong with a kernel
 */
public record Admission(Path scratch, Consumer<String> messages) {
    /** A task, as far as a kernel needs to know it. */
    private record Demand(Pool pool, int moves, double boardsHeld) implements Serializable {}

    /** A kernel's fit to each task, and the first move that it got wrong, if any. */
    private record Finding(Fit[] fits, String mismatch) implements Serializable {}

    /** The kernels that the user brought. */
    public List<KernelSpec> survey(List<KernelPath> paths, JavaRuntime runtime)
            throws IOException, InterruptedException {
        KernelPath[] all = paths.toArray(KernelPath[]::new);
        return paths.isEmpty()
                ? List.of()
                : send(
                        () -> Stream.of(all)
                                .flatMap(path -> KernelSpec.allIn(path).stream())
                                .toList(),
                        runtime);
    }

    /** Each kernel's fit to each task on this runtime. It fails if a kernel that fits any task breaks the rules. */
    public Map<Contestant, List<Fit>> admit(List<KernelSpec> kernels, List<Task> tasks, JavaRuntime runtime)
            throws IOException, InterruptedException {
        KernelSpec[] all = kernels.toArray(KernelSpec[]::new);
        Demand[] demands = tasks.stream()
                .map(task -> new Demand(task.pool(), Math.max(task.depth(), 1), task.boardsHeld()))
                .toArray(Demand[]::new);
        List<Finding> findings = send(
                () -> Stream.of(all).map(kernel -> examine(kernel, demands)).toList(), runtime);
        findings.forEach(finding -> finding.mismatch.lines().forEach(messages));
        if (findings.stream().anyMatch(finding -> !finding.mismatch.isEmpty())) {
            throw failed(runtime);
        }
        Map<Contestant, List<Fit>> fits = new LinkedHashMap<>();
        for (int i = 0; i < all.length; i++) {
            fits.put(new Contestant(all[i], runtime), List.of(findings.get(i).fits));
        }
        return fits;
    }

    private <T> T send(Errand<T> errand, JavaRuntime runtime) throws IOException, InterruptedException {
        try {
            return errand.sendTo(runtime.jvm(), scratch);
        } catch (NoAnswer e) {
            ("" + e.getMessage()).lines().forEach(messages);
            throw failed(runtime);
        }
    }

    private static Failure failed(JavaRuntime runtime) {
        return new Failure("nothing was timed, because the check against the rules failed"
                + (runtime.name().isEmpty() ? "" : " on " + runtime.name()));
    }

    private static Finding examine(KernelSpec spec, Demand[] demands) {
        MergeKernel kernel = spec.createWatched();
        return Watchdog.blame(spec.name(), () -> {
            Fit[] fits = Stream.of(demands).map(demand -> fit(kernel, demand)).toArray(Fit[]::new);
            boolean competes = Stream.of(fits).anyMatch(fit -> fit.refusal().isEmpty());
            return new Finding(
                    fits,
                    competes ? KernelCheck.check(kernel).map(Mismatch::toString).orElse("") : "");
        });
    }

    private static Fit fit(MergeKernel kernel, Demand demand) {
        return demand.pool.boards().stream()
                .flatMap(board -> kernel.refusal(board, demand.moves).stream())
                .findFirst()
                .map(refusal -> new Fit(refusal, 0))
                .orElseGet(() -> new Fit("", heapBytes(kernel, demand)));
    }

    /** This JVM has the forks' flags. A heap that those make large from the start, as -Xms does, may all be taken. */
    private static long heapBytes(MergeKernel kernel, Demand demand) {
        long boards = (long) (demand.boardsHeld / kernel.width() * (double) kernel.slotBytes(demand.pool.size()));
        long initial = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getInit();
        return Math.max(boards, initial > Runtime.getRuntime().maxMemory() / 8 ? initial : 0);
    }
}
