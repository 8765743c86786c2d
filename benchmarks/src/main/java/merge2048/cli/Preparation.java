package merge2048.cli;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import merge2048.input.Failure;
import merge2048.input.Names;
import merge2048.input.TextFile;
import merge2048.jmh.JmhOptions;
import merge2048.plan.OwnBoards;
import merge2048.plan.Plan;
import merge2048.plan.RunSettings;
import merge2048.plan.Selection;
import merge2048.plan.Task;
import merge2048.precheck.Candidates;
import merge2048.precheck.KernelPrecheck;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import merge2048.usercode.KernelCompiler;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Roster;
import merge2048.usercode.Subject;
import merge2048.usercode.program.Program;
import merge2048.usercode.program.Programs;
import org.jspecify.annotations.Nullable;

/** Takes a run from its options to its plan: starts each runtime once, loads the user's code, and checks every contestant. */
final class Preparation {
    /** What the options ask to have timed. One of the two lists of contestants is empty. */
    record Request(List<Task> tasks, List<KernelSpec> kernels, List<Program> programs, RunSettings settings) {}

    private final RunOptions options;
    private final JmhOptions jmh;
    private final List<JavaRuntime> runtimes;
    private final KernelCompiler compiler;
    private final KernelPrecheck kernelPrecheck;

    Preparation(RunOptions options, JmhOptions jmh, ChildJvm child) throws IOException, InterruptedException {
        this.options = options;
        this.jmh = jmh;
        Jvm usual = jmh.applyTo(child.users());
        if (!jmh.forks() && !usual.equals(child.users())) {
            Terminal.warn("-f 0 starts no fork, so -jvm and -jvmArgs have no effect");
        }
        runtimes = JavaRuntime.of(options.runtimes, jmh.forks() ? usual : child.users(), child.scratch());
        int oldest = runtimes.stream()
                .mapToInt(runtime -> runtime.facts().release())
                .min()
                .orElseThrow();
        compiler = new KernelCompiler(child.scratch(), oldest, Terminal::relay);
        kernelPrecheck = new KernelPrecheck(child.scratch(), Terminal::say);
    }

    /** Our kernels and the user's. */
    Roster roster() throws IOException, InterruptedException {
        return new Roster(kernelPrecheck.load(compiler.compileAll(options.kernelPaths), runtimes.get(0)));
    }

    /** Works out the jobs and their contestants, and refuses any unknown name. */
    Request request() throws IOException, InterruptedException {
        Duration time = options.timeLimit();
        boolean timesPrograms = !options.programs.isEmpty();
        Selection selection = jmh.selection(options.cold, timesPrograms);
        List<KernelSpec> kernels = timesPrograms ? List.of() : selection.kernels(roster());
        List<Program> programs =
                timesPrograms ? selection.programs(Programs.withOurs(options.programs, compiler)) : List.of();
        List<Subject> all = List.copyOf(timesPrograms ? programs : kernels);
        String baseline = options.baseline == null
                ? null
                : Names.pick("baseline", options.baseline, all, Subject::name).name();
        return new Request(
                selection.tasks(kernels, ownBoards()), kernels, programs, jmh.settings(options.quick, time, baseline));
    }

    Plan checkAndPlan(Request request, Consumer<String> status) throws IOException, InterruptedException {
        Candidates candidates = new Candidates(request.tasks);
        for (JavaRuntime runtime : runtimes) {
            if (request.programs.isEmpty()) {
                status.accept("checking the kernels against the rules"
                        + (runtime.name().isEmpty() ? "" : " on " + runtime.name()));
                candidates.add(request.kernels, runtime, kernelPrecheck.check(request.kernels, request.tasks, runtime));
            } else {
                status.accept("checking the programs briefly; verify --program checks them well");
                candidates.addPrograms(request.programs, runtime);
            }
        }
        candidates.failures().forEach(failure -> ("error: " + failure).lines().forEach(Terminal::say));
        if (!candidates.areWorthTiming()) {
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
        Plan plan = Plan.of(candidates.byTask(), request.settings, Machine.memoryForForks());
        plan.skipped().forEach(reason -> Terminal.say("skipped: " + reason));
        if (plan.lacksMemoryForTurns()) {
            Terminal.warn("the memory holds too few forks for them to take turns, so the intervals will be wide");
        }
        return plan;
    }

    private @Nullable OwnBoards ownBoards() {
        if (options.boards == null) {
            return null;
        }
        OwnBoards own = OwnBoards.of(Terminal.boards(List.of(options.boards)));
        for (int size : own.cutShort()) {
            int kept = Objects.requireNonNull(own.pools().get(size)).count();
            Terminal.warn(TextFile.name(options.boards) + ": only the first " + kept + " boards of size " + size
                    + " are timed");
        }
        return own;
    }
}
