package merge2048.run;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import merge2048.board.BadInputException;
import merge2048.plan.Contestant;
import merge2048.plan.ForkFlags;
import merge2048.plan.Lineup;
import merge2048.plan.Plan;
import merge2048.plan.RunSettings;
import merge2048.plan.Task;
import merge2048.process.JvmFacts;
import merge2048.process.Machine;
import merge2048.results.Result;
import merge2048.results.ResultFile;
import merge2048.results.RunFact;

/**
 * What a result file says about how a row was run.
 *
 * @param ofMachine the facts that are the same for every row
 */
public record RunFacts(Map<RunFact, String> ofMachine, RunSettings settings) {
    /** The facts that must be the same for rounds to be added to a saved run. */
    private static final List<RunFact> FIXED =
            List.of(RunFact.JDK, RunFact.CPU, RunFact.OS, RunFact.FLAGS, RunFact.PRESET);

    private static final String SAME_OPTIONS = "; give the options of its first run again";

    public static RunFacts ofThisMachine(RunSettings settings) throws InterruptedException {
        return new RunFacts(
                Map.of(
                        RunFact.CPU, Machine.cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs",
                        RunFact.OS, System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                        RunFact.DATE,
                                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString()),
                settings);
    }

    Map<RunFact, String> of(Task task, Contestant contestant) {
        JvmFacts jvm = contestant.runtime().facts();
        List<String> flags = new ArrayList<>(jvm.flags());
        flags.addAll(ForkFlags.of(task, contestant, settings));
        Map<RunFact, String> facts = new EnumMap<>(ofMachine);
        facts.put(RunFact.JDK, jvm.jdk());
        facts.put(RunFact.FLAGS, String.join(" ", Machine.shareable(flags)));
        facts.put(RunFact.VECTOR_BITS, jvm.hasVectorModule() ? String.valueOf(jvm.vectorBits()) : "none");
        facts.put(RunFact.JIT, jvm.optimises() ? "optimising" : "limited");
        facts.put(RunFact.PRESET, settings.quick() ? "quick" : "normal");
        facts.put(RunFact.KERNEL_HASH, contestant.subject().hash());
        return facts;
    }

    /** Refuses a saved run that is not of this very plan, on this machine. */
    void checkContinues(ResultFile saved, Plan plan) {
        if (saved.format() != ResultFile.FORMAT
                || !saved.ranInRounds()
                || !saved.doubts().isEmpty()) {
            throw refusal(
                    saved,
                    saved.doubts().isEmpty()
                            ? "it is not one run of this release"
                            : saved.doubts().get(0));
        }
        Map<String, Result> unmatched = new LinkedHashMap<>();
        saved.results().forEach(row -> unmatched.put(row.key(), row));
        List<String> added = new ArrayList<>();
        for (Lineup lineup : plan.lineups()) {
            if (saved.says(RunFact.STATUS, "partial")
                    && lineup.contestants().stream().map(lineup.task()::rowKey).noneMatch(unmatched::containsKey)) {
                continue; // the run was stopped before it reached this job
            }
            for (Contestant contestant : lineup.contestants()) {
                Result row = unmatched.remove(lineup.task().rowKey(contestant));
                if (row == null) {
                    added.add(contestant.name() + " on " + lineup.task().jobOf(contestant));
                } else {
                    checkSame(saved, row, lineup.task(), contestant);
                }
            }
        }
        if (!unmatched.isEmpty()) {
            Result row = unmatched.values().iterator().next();
            throw refusal(
                    saved,
                    "it has " + row.contestant() + " on " + row.job() + ", and these options do not" + SAME_OPTIONS);
        }
        if (!added.isEmpty()) {
            throw refusal(saved, "it lacks " + added.get(0) + SAME_OPTIONS);
        }
    }

    private void checkSame(ResultFile saved, Result row, Task task, Contestant contestant) {
        if (!row.says(RunFact.KERNEL_HASH, contestant.subject().hash())) {
            throw refusal(saved, "the code of " + contestant.name() + " has changed");
        }
        Map<RunFact, String> now = of(task, contestant);
        for (RunFact fact : FIXED) {
            if (!row.says(fact, now.getOrDefault(fact, ""))) {
                throw refusal(
                        saved,
                        "for " + contestant + ", its column " + fact.label() + " has '" + row.fact(fact)
                                + "', and this run has '" + now.get(fact) + "'");
            }
        }
        if (!row.unit().equals(task.unit())) {
            throw refusal(
                    saved,
                    "its unit is " + row.unit().name() + ", and this run's is "
                            + task.unit().name());
        }
    }

    private static BadInputException refusal(ResultFile saved, String reason) {
        return new BadInputException("cannot continue " + saved.name() + ": " + reason);
    }
}
