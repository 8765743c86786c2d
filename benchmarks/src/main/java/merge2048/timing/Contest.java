package merge2048.timing;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.harness.Assignment;
import merge2048.harness.Boards;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Pace;
import merge2048.results.Result;
import merge2048.results.Unit;
import merge2048.search.Search;
import merge2048.usercode.Code;

/**
 * A job as it is to be run: with its boards, its pace and its contestants.
 *
 * @param unit that of its scores
 * @param operationsPerRepeat how many operations the benchmark does each time that it repeats its work
 * @param timeout how long a turn may take before its fork counts as hung
 */
public record Contest(
        Job job,
        Unit unit,
        int operationsPerRepeat,
        Boards boards,
        Pace pace,
        Duration timeout,
        List<Contestant> contestants) {
    /** The cost of a pruned search varies so much from board to board that fewer would bias a slow kernel's time. */
    static final int BOARDS_OF_A_PRUNED_PASS = 64;

    Contest with(List<Contestant> others) {
        return new Contest(job, unit, operationsPerRepeat, boards, pace, timeout, others);
    }

    /** The {@linkplain Result#key() key} of a contestant's row in the results. */
    String keyOf(Contestant contestant) {
        return Result.key(job.on(contestant.runtime().name()), contestant.name());
    }

    OurBenchmark.Kind kind() {
        return job.ours().orElseThrow().kind();
    }

    boolean timesWarmCode() {
        return kind() == OurBenchmark.Kind.WARM;
    }

    /**
     * The repeats of one pass, which is the least that a fork's measurement can hold: it ends only after whole passes. With
     * the user's boards, a pass searches each board of the round's sample once. So each board counts equally for every kernel.
     */
    int repeatsPerPass() {
        if (!job.isOf(OurBenchmark.SEARCH)) {
            return 1;
        }
        if (boards instanceof Boards.Given) {
            return boards.count();
        }
        return isPruned(job) ? BOARDS_OF_A_PRUNED_PASS : 1;
    }

    static boolean isPruned(Job job) {
        return job.param("search").equals(Search.PRUNED.toString());
    }

    /** Drawing a board may run a kernel, which would warm a fork that is to be timed cold. So its boards are drawn here. */
    Assignment assignment() {
        Map<String, Code> code = new HashMap<>();
        contestants.forEach(contestant -> code.put(contestant.name(), contestant.code()));
        return new Assignment(code, timesWarmCode() ? boards : Boards.Given.of(boards.batch(0)));
    }
}
