package merge2048.timing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import merge2048.input.Choices;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.usercode.Code;

/** Takes a run from its request to its plan. The constructor is quick and refuses bad usage; {@link #plan} is slow. */
public final class Planner {
    private final Request request;
    private final Path scratch;
    private final Consumer<String> messages;
    private final List<JavaRuntime> runtimes;
    private final List<? extends Code> lineup;
    private final List<Contest> contests;

    /** {@code startedJvm} is the JVM as the user started it. */
    public Planner(Request request, Jvm startedJvm, Path scratch, Consumer<String> messages)
            throws IOException, InterruptedException {
        this.request = request;
        this.scratch = scratch;
        this.messages = messages;
        runtimes = JavaRuntime.of(request.runtimes(), request.jmh().jvmOfForks(startedJvm), scratch);
        lineup = Lineup.of(request, runtimes, scratch, messages);
        if (request.baseline() != null) {
            Choices.pick("baseline", request.baseline(), lineup, Code::name);
        }
        contests = new ParameterGrid(request, lineup).contests();
    }

    /** Checks the contestants, and gives each job those that can take it. */
    public Plan plan(Consumer<String> status) throws IOException, InterruptedException {
        List<Contest> toRun = new Precheck(lineup, contests, scratch, messages).admit(runtimes, status);
        return new Plan(request, toRun, SetUp.of(runtimes, request.continued()));
    }
}
