package merge2048.timing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import merge2048.errors.Failure;
import merge2048.privacy.SecretFlags;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.MachineLock;
import merge2048.results.Result;
import merge2048.results.Run;
import org.openjdk.jmh.results.RunResult;

/**
 * A run that JMH itself times. JMH is called once for each contestant and job, so one that fails costs the others nothing.
 *
 * @param log takes the lines of JMH's log
 * @param failures is told at once of a contestant that fails
 */
public record HandOver(Plan plan, Path scratch, Consumer<String> log, Consumer<String> failures) {
    /** After each call of JMH, {@code soFar} gets the run, and JMH's own result for the key of each row. */
    public Run timeAll(String name, BiConsumer<Run, Map<String, RunResult>> soFar)
            throws IOException, InterruptedException {
        List<Result> rows = new ArrayList<>();
        Map<String, RunResult> jmhResults = new LinkedHashMap<>();
        for (Contest contest : plan.contests()) {
            String assignment = contest.assignment().saveAs(Files.createTempFile(scratch, "job", ""));
            for (Contestant one : contest.contestants()) {
                Result planned = plan.emptyRow(contest, one);
                JmhRows itsRows = new JmhRows(planned, plan.request().jmh(), contest.operationsPerRepeat());
                if (planned.failed()) {
                    rows.addAll(itsRows.failed(planned.conditions()));
                    continue;
                }
                try {
                    for (RunResult ofOneMode : time(contest, one, assignment)) {
                        Result row = itsRows.timed(ofOneMode);
                        rows.add(row);
                        jmhResults.put(row.key(), ofOneMode);
                    }
                } catch (Failure e) {
                    failures.accept(one + " failed: " + e.getMessage());
                    rows.addAll(itsRows.failed(Plan.failed(planned.conditions(), String.valueOf(e.getMessage()))));
                    if (plan.request().jmh().failsOnError()) {
                        return plan.run(name, rows, true);
                    }
                }
                soFar.accept(plan.run(name, rows, false), jmhResults);
            }
        }
        return plan.run(name, rows, true);
    }

    private List<RunResult> time(Contest contest, Contestant contestant, String assignment)
            throws IOException, InterruptedException {
        JmhFlags jmh = plan.request().jmh();
        JavaRuntime runtime = contestant.runtime();
        Jvm forks = runtime.jvm().with(ForkFlags.of(contest, contestant, false)).with(assignment);
        Jvm host = jmh.startsForks() ? Jvm.current() : forks.with(MachineLock.IGNORE);
        Duration timeout = contest.timeout().plus(JmhFork.SET_UP_TIMEOUT);
        JmhCall call = new JmhCall(jmh.args(), contest.job().on(runtime.name()), contestant.name(), forks, timeout);
        Consumer<String> printed =
                line -> log.accept(SecretFlags.hideIn(line, runtime.facts().flags()));
        return call.runOn(host, scratch, printed).orElseThrow(ForkFailures::earlyEnd);
    }
}
