package merge2048.timing;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.input.Failure;
import merge2048.input.Names;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.JvmFacts;
import merge2048.process.Machine;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Privacy;
import merge2048.results.Run;
import merge2048.usercode.ContentHash;
import merge2048.usercode.KernelCompiler;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Roster;
import merge2048.usercode.Subject;
import merge2048.usercode.program.Programs;

/** Takes a run from its request to its plan: starts each runtime once, loads the user's code, and checks every contestant. */
public final class Planner {
    private final Request request;
    private final Consumer<String> messages;
    private final List<JavaRuntime> runtimes;
    private final Precheck precheck;
    private final List<Subject> code;
    private final List<Contest> contests;

    /**
     * Refuses any unknown name.
     *
     * @param users the JVM as the user started it
     * @param ownBoards reads the file of {@code --boards}
     */
    public Planner(
            Request request,
            Jvm users,
            Path scratch,
            Function<String, Iterator<Board>> ownBoards,
            Consumer<String> messages)
            throws IOException, InterruptedException {
        this.request = request;
        this.messages = messages;
        runtimes = JavaRuntime.of(request.runtimes(), request.jmh().applyTo(users), scratch);
        precheck = new Precheck(scratch, messages);
        int oldest = runtimes.stream()
                .mapToInt(runtime -> runtime.facts().release())
                .min()
                .orElseThrow();
        KernelCompiler compiler = new KernelCompiler(scratch, oldest, messages);
        List<String> names = request.jmh().params().getOrDefault(Job.KERNEL, List.of(Names.ALL));
        List<KernelSpec> kernels = List.of();
        if (request.programs().isEmpty()) {
            kernels =
                    new Roster(precheck.load(compiler.compileAll(request.kernelPaths()), runtimes.get(0))).named(names);
            code = List.copyOf(kernels);
        } else {
            code = List.copyOf(
                    Names.pickAll("program", names, Programs.withOurs(request.programs(), compiler), Subject::name));
        }
        if (request.baseline() != null) {
            Names.pick("baseline", request.baseline(), code, Subject::name);
        }
        contests = new Contests(request, kernels)
                .all(request.boards() == null ? null : Contests.OwnBoards.of(ownBoards.apply(request.boards())));
    }

    /** Checks the contestants, and gives each job those that can take it. {@code continued} is the run to add rounds to. */
    public Plan plan(Optional<Run> continued, Consumer<String> status) throws IOException, InterruptedException {
        List<Contest> entered = contests;
        for (JavaRuntime runtime : runtimes) {
            status.accept("checking the " + (request.programs().isEmpty() ? "kernels" : "programs")
                    + " against the rules" + (runtime.name().isEmpty() ? "" : " on " + runtime.name()));
            entered = precheck.enter(code, runtime, entered);
        }
        reportOn(entered.stream().flatMap(job -> job.contestants().stream()).toList());
        List<Contest> manned = entered.stream()
                .map(job -> job.with(job.contestants().stream()
                        .filter(one -> !one.isSkipped())
                        .toList()))
                .filter(job -> !job.contestants().isEmpty())
                .toList();
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        String date = continued.map(run -> run.history().date()).orElse(now);
        Map<JavaRuntime, Map<Fact, String>> facts = new HashMap<>();
        for (JavaRuntime runtime : runtimes) {
            facts.put(runtime, factsOf(runtime.facts(), date));
        }
        return new Plan(request, manned, date, facts);
    }

    /** The date is the salt of the hidden flags' hash, so a continued run keeps its first date. */
    private static Map<Fact, String> factsOf(JvmFacts jvm, String date) throws IOException, InterruptedException {
        return Map.of(
                Fact.CPU,
                Machine.cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs",
                Fact.OS,
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                Fact.LIBRARY_HASH,
                ContentHash.ofLibrary(),
                Fact.JDK,
                jvm.jdk(),
                Fact.FLAGS_HASH,
                Privacy.hashOfHidden(jvm.flags(), date),
                Fact.VECTOR_BITS,
                jvm.hasVectorModule() ? String.valueOf(jvm.vectorBits()) : "none",
                Fact.JIT,
                jvm.optimises() ? "optimising" : "limited");
    }

    /** Nothing is worth timing if one of our own kernels is wrong, or if everything that the user brought is. */
    private void reportOn(List<Contestant> all) {
        List<Contestant> wrong = all.stream().filter(Contestant::isWrong).toList();
        wrong.stream()
                .map(one -> "error: " + one + " failed: " + one.fit().failure())
                .distinct()
                .flatMap(String::lines)
                .map(Names::printable)
                .forEach(messages);
        boolean usersHasARightOne =
                all.stream().anyMatch(one -> one.code().isUsers() && !one.isWrong() && !one.isSkipped());
        if (!wrong.stream().allMatch(one -> one.code().isUsers() && usersHasARightOne)) {
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
        List<String> skipped = all.stream()
                .filter(Contestant::isSkipped)
                .map(one -> Names.printable("kernel " + one + " " + one.fit().refusal()))
                .distinct()
                .toList();
        if (all.stream().allMatch(Contestant::isSkipped)) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        skipped.forEach(reason -> messages.accept("skipped: " + reason));
    }
}
