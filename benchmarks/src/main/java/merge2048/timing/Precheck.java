package merge2048.timing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;
import merge2048.harness.Boards;
import merge2048.input.Printable;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.Parallel;
import merge2048.results.Job;
import merge2048.usercode.Code;
import merge2048.usercode.judge.ProgramCheck;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.programs.Program;

/**
 * The check before a run. It finds the {@link Fit} of each kernel or program to each job, tells the user who has failed
 * or sits a job out, and ends the run if the others are not worth timing.
 *
 * @param contests without contestants
 */
record Precheck(List<? extends Code> lineup, List<Contest> contests, Path scratch, Consumer<String> messages) {
    /**
     * The contests with their contestants: all that take the job, even those that have failed, since they get a row
     * too.
     */
    List<Contest> admit(List<JavaRuntime> runtimes, Consumer<String> status) throws InterruptedException {
        Map<Job, List<Contestant>> byJob = new LinkedHashMap<>();
        contests.forEach(contest -> byJob.put(contest.job(), new ArrayList<>()));
        String who = lineup.get(0) instanceof Program ? "programs" : "kernels";
        for (JavaRuntime runtime : runtimes) {
            status.accept("checking the " + who + " against the rules" + runtime.on());
            Map<String, Map<Job, Fit>> fits = fitsByName(runtime);
            for (Code code : lineup) {
                Map<Job, Fit> itsFits = requireNonNull(fits.get(code.name()));
                byJob.forEach(
                        (job, ofJob) -> ofJob.add(new Contestant(code, runtime, requireNonNull(itsFits.get(job)))));
            }
        }
        report(byJob.values().stream().flatMap(List::stream).toList());
        byJob.values().forEach(ofJob -> ofJob.removeIf(one -> one.fit() instanceof Fit.Skipped));
        return contests.stream()
                .map(contest -> contest.with(requireNonNull(byJob.get(contest.job()))))
                .filter(contest -> !contest.contestants().isEmpty())
                .toList();
    }

    private Map<String, Map<Job, Fit>> fitsByName(JavaRuntime runtime) throws InterruptedException {
        Map<String, Map<Job, Fit>> fits = new ConcurrentHashMap<>();
        List<KernelSpec> builtIn = new ArrayList<>();
        List<List<KernelSpec>> byJvm = new ArrayList<>(List.of(builtIn));
        for (Code code : lineup) {
            if (code instanceof Program program) {
                fits.put(program.name(), fitsOf(program));
            } else if (!code.isBuiltIn()) { // it may hang or exit, so it gets a JVM to itself
                byJvm.add(List.of((KernelSpec) code));
            } else {
                builtIn.add((KernelSpec) code);
            }
        }
        byJvm.removeIf(List::isEmpty);
        Map<Job, Boards> jobs = contests.stream().collect(toMap(Contest::job, Contest::boards));
        Jvm jvm = runtime.jvmForAnyKernel();
        int cpus = Runtime.getRuntime().availableProcessors();
        Parallel.forEach(byJvm, cpus, kernels -> fits.putAll(new PrecheckJvm(kernels, jobs).ask(jvm, scratch)));
        return fits;
    }

    /** A user's program is checked briefly, once for each depth. The forks then check the answers that they time. */
    private Map<Job, Fit> fitsOf(Program program) throws InterruptedException {
        Fit ready = new Fit.Ready(0, false);
        Map<Integer, Fit> byDepth = new HashMap<>();
        Map<Job, Fit> fits = new HashMap<>();
        for (Contest contest : contests) {
            int depth = contest.job().number("depth", 0);
            if (!program.isBuiltIn() && !byDepth.containsKey(depth)) {
                ProgramCheck.Finding found = ProgramCheck.brief(depth).check(program, progress -> {});
                byDepth.put(
                        depth, found.passed() ? ready : new Fit.Wrong("it went wrong in the check\n" + found.text()));
            }
            fits.put(contest.job(), byDepth.getOrDefault(depth, ready));
        }
        return fits;
    }

    /** Throws if one of our own kernels is wrong, if everything that the user brought is, or if nobody is left. */
    private void report(List<Contestant> all) {
        Set<String> errors = new LinkedHashSet<>();
        Set<String> skipped = new LinkedHashSet<>();
        boolean builtInIsWrong = false;
        boolean broughtOneIsReady = false;
        for (Contestant one : all) {
            if (one.fit() instanceof Fit.Wrong wrong) {
                errors.add("error: " + one + " failed: " + wrong.reason());
                builtInIsWrong |= one.code().isBuiltIn();
            } else if (one.fit() instanceof Fit.Skipped skip) {
                skipped.add(Printable.of("kernel " + one + " " + skip.reason()));
            } else {
                broughtOneIsReady |= !one.code().isBuiltIn();
            }
        }
        errors.stream().flatMap(String::lines).map(Printable::of).forEach(messages);
        if (builtInIsWrong || (!errors.isEmpty() && !broughtOneIsReady)) {
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
        if (all.stream().allMatch(one -> one.fit() instanceof Fit.Skipped)) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        skipped.forEach(reason -> messages.accept("skipped: " + reason));
    }
}
