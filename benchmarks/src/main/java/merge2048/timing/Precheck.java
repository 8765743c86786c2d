package merge2048.timing;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import merge2048.errors.Failure;
import merge2048.harness.Boards;
import merge2048.process.JavaRuntime;
import merge2048.process.Parallel;
import merge2048.results.Job;
import merge2048.usercode.Code;
import merge2048.usercode.judge.ProgramCheck;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.programs.Program;

/**
 * Asks contestants which jobs they can take, and checks them against the rules. Kernels are checked in JVMs of their own,
 * because a wide check in a fork would change what its JIT compiles.
 */
record Precheck(JavaRuntime runtime, List<Contest> contests, Path scratch) {
    private static final int LAST_LINES_SHOWN = 20;

    /** The code with this name, on one job. */
    record Entry(String name, Job job) implements Serializable {}

    /** How each of these kernels or programs fits each job. */
    Map<Entry, Fit> check(List<? extends Code> code) throws InterruptedException {
        Map<Entry, Fit> fits = new ConcurrentHashMap<>();
        List<KernelSpec> builtIn = new ArrayList<>();
        List<List<KernelSpec>> byJvm = new ArrayList<>(List.of(builtIn));
        for (Code each : code) {
            if (each instanceof Program program) {
                checkProgram(program, fits);
            } else if (!each.isBuiltIn()) { // it may hang or exit, so it gets a JVM to itself
                byJvm.add(List.of((KernelSpec) each));
            } else {
                builtIn.add((KernelSpec) each);
            }
        }
        byJvm.removeIf(List::isEmpty);
        Parallel.forEach(byJvm, Runtime.getRuntime().availableProcessors(), kernels -> checkKernels(kernels, fits));
        return fits;
    }

    private void checkKernels(List<KernelSpec> kernels, Map<Entry, Fit> fits) throws IOException, InterruptedException {
        Map<Job, Boards> jobs = contests.stream().collect(toMap(Contest::job, Contest::boards));
        Queue<String> lastLines = new ArrayDeque<>();
        Consumer<String> printed = line -> {
            lastLines.add(line);
            if (lastLines.size() > LAST_LINES_SHOWN) {
                lastLines.remove();
            }
        };
        try {
            Optional<Map<Entry, Fit>> answer =
                    new KernelFitting(kernels, jobs).runOn(runtime.jvmForAnyKernel(), scratch, printed);
            fits.putAll(answer.orElseThrow(() -> new Failure(String.join("\n", lastLines))));
        } catch (Failure e) {
            Fit wrong = new Fit.Wrong("its check did not finish\n" + e.getMessage());
            for (KernelSpec kernel : kernels) {
                jobs.keySet().forEach(job -> fits.put(new Entry(kernel.name(), job), wrong));
            }
        }
    }

    /** A user's program is checked briefly, once for each depth. The forks then check the answers that they time. */
    private void checkProgram(Program program, Map<Entry, Fit> fits) throws InterruptedException {
        Fit ready = new Fit.Ready(0, false);
        Map<Integer, Fit> byDepth = new HashMap<>();
        for (Contest contest : contests) {
            int depth = contest.job().number("depth", 0);
            if (!program.isBuiltIn() && !byDepth.containsKey(depth)) {
                ProgramCheck.Finding found = ProgramCheck.brief(depth).check(program, progress -> {});
                byDepth.put(
                        depth, found.passed() ? ready : new Fit.Wrong("it went wrong in the check\n" + found.text()));
            }
            fits.put(new Entry(program.name(), contest.job()), byDepth.getOrDefault(depth, ready));
        }
    }
}
