package merge2048.plan;

import merge2048.results.Job;
import merge2048.results.Mode;
import merge2048.results.Result;
import merge2048.results.Unit;
import merge2048.search.Search;

/** A job, with the benchmark and the boards that it takes to run it. */
public record Task(BenchmarkSpec benchmark, Job job, Pool pool) {
    /** The job as a result names it: with the contestant's runtime, if that has a name. */
    public Job jobOf(Contestant contestant) {
        String runtime = contestant.runtime().name();
        return runtime.isEmpty() ? job : job.with(Job.RUNTIME, runtime);
    }

    /** The {@linkplain Result#key() key} of a contestant's row in the results. */
    public String rowKey(Contestant contestant) {
        return Result.key(jobOf(contestant), contestant.name());
    }

    /** The unit of its scores. */
    public Unit unit() {
        return Unit.of(benchmark.timeUnit(), job.mode() == Mode.THROUGHPUT);
    }

    /** The moves of the longest sequence that an operation plays. */
    public int depth() {
        return job.param("depth").isEmpty() ? 1 : Integer.parseInt(job.param("depth"));
    }

    /** How many boards a kernel holds at once. */
    public double boardsHeld() {
        return job.param("search").equals(Search.BFS.toString()) ? Math.pow(4, depth()) * 4 / 3 : pool.count();
    }
}
