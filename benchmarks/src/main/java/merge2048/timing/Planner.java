package merge2048.timing;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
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
import merge2048.timing.Contestant.Fit;
import merge2048.timing.Precheck.Entry;
import merge2048.usercode.Code;
import merge2048.usercode.ContentHash;
import merge2048.usercode.KernelCompiler;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.KnownKernels;
import merge2048.usercode.Programs;

/** Takes a run from its request to its plan: starts each runtime once, loads the user's code, and checks every contestant. */
public final class Planner {
    private final Request request;
    private final Consumer<String> messages;
    private final List<JavaRuntime> runtimes;
    private final Precheck precheck;
    private final List<? extends Code> code;
    private final List<Contest> contests;

    /** Refuses any unknown name. {@code users} is the JVM as the user started it. */
    public Planner(Request request, Jvm users, Path scratch, Consumer<String> messages)
            throws IOException, InterruptedException {
        this.request = request;
        this.messages = messages;
        runtimes = JavaRuntime.of(request.runtimes(), request.jmh().applyTo(users), scratch);
        precheck = new Precheck(scratch, messages);
        int oldest = Collections.min(
                runtimes.stream().map(runtime -> runtime.facts().release()).toList());
        KernelCompiler compiler = new KernelCompiler(scratch, oldest, messages);
        List<String> names = request.jmh().params().getOrDefault(Job.KERNEL, List.of(Names.ALL));
        List<KernelSpec> kernels = List.of();
        if (request.programs().isEmpty()) {
            List<KernelSpec> own = precheck.load(compiler.compileAll(request.kernelPaths()), runtimes.get(0));
            kernels = new KnownKernels(own).named(names);
            code = kernels;
        } else {
            code = Names.pickAll("program", names, Programs.withOurs(request.programs(), compiler), Code::name);
        }
        if (request.baseline() != null) {
            Names.pick("baseline", request.baseline(), code, Code::name);
        }
        contests = new Contests(request, kernels).all(request.boards());
    }

    /** Checks the contestants, and gives each job those that can take it. */
    public Plan plan(Consumer<String> status) throws IOException, InterruptedException {
        Map<Job, List<Contestant>> entered = new LinkedHashMap<>();
        for (JavaRuntime runtime : runtimes) {
            String who = request.programs().isEmpty() ? "kernels" : "programs";
            status.accept("checking the " + who + " against the rules" + runtime.on());
            Map<Entry, Fit> fits = precheck.check(code, runtime, contests);
            for (Contest contest : contests) {
                for (Code each : code) {
                    Fit fit = requireNonNull(fits.get(new Entry(each.name(), contest.job())));
                    entered.computeIfAbsent(contest.job(), job -> new ArrayList<>())
                            .add(new Contestant(each, runtime, fit));
                }
            }
        }
        reportOn(entered.values().stream().flatMap(List::stream).toList());
        entered.values().forEach(all -> all.removeIf(Contestant::isSkipped));
        List<Contest> manned = contests.stream()
                .map(contest -> contest.with(entered.getOrDefault(contest.job(), List.of())))
                .filter(contest -> !contest.contestants().isEmpty())
                .toList();
        Run old = request.continued();
        String date = old != null ? old.history().date() : "" + Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Map<JavaRuntime, Map<Fact, String>> facts = new HashMap<>();
        for (JavaRuntime runtime : runtimes) {
            facts.put(runtime, factsOf(runtime.facts(), date));
        }
        return new Plan(request, manned, date, facts);
    }

    /** The date is the salt of the hidden flags' hash, so a continued run keeps its first date. */
    private static Map<Fact, String> factsOf(JvmFacts jvm, String date) throws IOException {
        Map<Fact, String> facts = new HashMap<>();
        facts.put(Fact.CPU, Machine.cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs");
        facts.put(Fact.OS, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        facts.put(Fact.LIBRARY_HASH, ContentHash.ofLibrary());
        facts.put(Fact.JDK, jvm.jdk());
        facts.put(Fact.FLAGS_HASH, Privacy.hashOfHidden(jvm.flags(), date));
        facts.put(Fact.VECTOR_BITS, jvm.hasVectorModule() ? String.valueOf(jvm.vectorBits()) : "none");
        facts.put(Fact.JIT, jvm.optimises() ? "optimising" : "limited");
        return facts;
    }

    /** Nothing is worth timing if one of our own kernels is wrong, or if everything that the user brought is. */
    private void reportOn(List<Contestant> all) {
        Set<String> errors = new LinkedHashSet<>();
        Set<String> skipped = new LinkedHashSet<>();
        for (Contestant one : all) {
            if (one.isWrong() && errors.add(one + one.fit().failure())) {
                ("error: " + one + " failed: " + one.fit().failure())
                        .lines()
                        .map(Names::printable)
                        .forEach(messages);
            } else if (one.isSkipped()) {
                skipped.add(Names.printable("kernel " + one + " " + one.fit().refusal()));
            }
        }
        boolean usersHasARightOne =
                all.stream().anyMatch(one -> one.code().isUsers() && !one.isWrong() && !one.isSkipped());
        if (all.stream().anyMatch(one -> one.isWrong() && !(one.code().isUsers() && usersHasARightOne))) {
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
        if (all.stream().allMatch(Contestant::isSkipped)) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        skipped.forEach(reason -> messages.accept("skipped: " + reason));
    }
}
