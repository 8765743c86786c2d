package merge2048.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Job;

/**
 * What a run will time.
 *
 * @param skipped the reasons why some contestants sit some tasks out
 */
public record Plan(List<Field> fields, List<String> skipped) {
    /** More forks than this would make a lap of turns so long that they no longer meet the same machine. */
    private static final int LARGEST_HEAT = 16;

    /** About what a fork takes beside its boards, if its kernel makes garbage. */
    private static final long FORK_BYTES = 200L << 20;

    /**
     * The contestants of one task.
     *
     * @param heatSize how many of their forks may be alive together
     */
    public record Field(Task task, List<Contestant> contestants, int heatSize) {
        /**
         * One round of the given contestants, in a new order. If they need several heats, each of those starts with the same
         * contestant, the anchor, whose times tell how the machine changed in between. A first call cannot be repeated, so
         * such a job has no anchor.
         */
        public List<List<Contestant>> heats(List<Contestant> remaining, Random random) {
            boolean anchored = remaining.size() > heatSize
                    && heatSize > 1
                    && !task.benchmark().timesFirstCall();
            // A busy machine slows scalar kernels much alike, and SIMD code more, so flag makes the best anchor.
            List<Contestant> anchor = remaining.stream()
                    .sorted(Comparator.comparing(
                            contestant -> !contestant.kernel().name().equals("flag")))
                    .limit(anchored ? 1 : 0)
                    .toList();
            List<Contestant> others = new ArrayList<>(remaining);
            others.removeAll(anchor);
            Collections.shuffle(others, random);
            int places = heatSize - anchor.size();
            int count = (others.size() + places - 1) / places;
            return IntStream.range(0, count)
                    .mapToObj(heat -> others.subList(heat * others.size() / count, (heat + 1) * others.size() / count))
                    .map(part -> Stream.concat(anchor.stream(), part.stream()).toList())
                    .toList();
        }
    }

    /**
     * Gives each task the contestants that can take it.
     *
     * @param fits for each contestant, its fit to each task in order
     * @param memory the bytes that the forks of a heat may take together; 0 to run every fork alone
     */
    public static Plan of(List<Task> tasks, Map<Contestant, List<Fit>> fits, long memory) {
        List<Field> fields = new ArrayList<>();
        Set<String> skipped = new LinkedHashSet<>();
        for (int task = 0; task < tasks.size(); task++) {
            List<Contestant> able = new ArrayList<>();
            long largest = 0;
            for (Map.Entry<Contestant, List<Fit>> entry : fits.entrySet()) {
                Fit fit = entry.getValue().get(task);
                if (fit.refusal().isEmpty()) {
                    able.add(entry.getKey());
                    largest = Math.max(
                            largest, fit.heapBytes() * tasks.get(task).job().threads());
                } else {
                    skipped.add("kernel " + entry.getKey() + " " + fit.refusal());
                }
            }
            if (!able.isEmpty()) {
                int heatSize = (int) Math.max(1, Math.min(LARGEST_HEAT, memory / (FORK_BYTES + largest)));
                fields.add(new Field(tasks.get(task), able, heatSize));
            }
        }
        if (fields.isEmpty()) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        return new Plan(fields, List.copyOf(skipped));
    }

    /** The rows of the result: one for each contestant of each task. */
    public int rows() {
        return fields.stream().mapToInt(field -> field.contestants.size()).sum();
    }

    /** What sets a job apart from the others of this plan, with a space in front; empty if there are no others. */
    public String describe(Job job) {
        List<Job> jobs = fields.stream().map(field -> field.task.job()).toList();
        String benchmark =
                jobs.stream().allMatch(other -> other.benchmark().equals(job.benchmark())) ? "" : " " + job.shortName();
        return benchmark
                + job.params().entrySet().stream()
                        .filter(param -> !jobs.stream()
                                .allMatch(other -> other.params().entrySet().contains(param)))
                        .map(param -> " " + param)
                        .collect(Collectors.joining());
    }
}
