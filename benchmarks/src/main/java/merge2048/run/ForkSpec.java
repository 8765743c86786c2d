package merge2048.run;

import merge2048.plan.Contestant;
import merge2048.plan.Lineup;
import merge2048.plan.Pace;
import merge2048.plan.Task;
import merge2048.results.Result;

/**
 * Which fork: that of a contestant, on a job, in a round.
 *
 * @param round counted from 0
 */
public record ForkSpec(Lineup lineup, Contestant contestant, int round) {
    public Task task() {
        return lineup.task();
    }

    public Pace pace() {
        return lineup.pace();
    }

    /** The {@linkplain Result#key() key} of its row in the results. */
    public String rowKey() {
        return task().rowKey(contestant);
    }
}
