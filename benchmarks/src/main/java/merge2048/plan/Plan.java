package merge2048.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import merge2048.board.BadInputException;
import merge2048.results.Job;

/**
 * What a run will time, and for how long.
 *
 * @param skipped the reasons why some contestants sit some jobs out
 */
public record Plan(List<Lineup> lineups, List<String> skipped, RunSettings settings, Budget budget) {
    /** With more forks than this, a fork's turns would lie so far apart that they no longer meet the same machine. */
    private static final int LARGEST_HEAT = 16;

    /** About what a fork takes beside its heap. */
    private static final long JVM_BYTES = 80L << 20;

    /**
     * Gives each task those of its candidates that can take it.
     *
     * @param memory the bytes that the forks of a heat may take together
     */
    public static Plan of(Map<Task, List<Contestant>> candidates, RunSettings settings, long memory) {
        List<Lineup> lineups = new ArrayList<>();
        Set<String> skipped = new LinkedHashSet<>();
        candidates.forEach((task, all) -> {
            List<Contestant> able = new ArrayList<>();
            long largestHeap = 0;
            for (Contestant contestant : all) {
                if (contestant.fit().refusal().isEmpty()) {
                    able.add(contestant);
                    largestHeap = Math.max(largestHeap, ForkFlags.heapBytes(task, contestant));
                } else {
                    skipped.add("kernel " + contestant + " " + contestant.fit().refusal());
                }
            }
            long heatSize = settings.allowsTurns() ? Math.min(LARGEST_HEAT, memory / (JVM_BYTES + largestHeap)) : 1;
            if (!able.isEmpty()) {
                lineups.add(new Lineup(task, able, Pace.of(task, able.size(), settings), (int) Math.max(heatSize, 1)));
            }
        });
        if (lineups.isEmpty()) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        return new Plan(lineups, List.copyOf(skipped), settings, Budget.of(lineups, settings));
    }

    /** Whether some job's forks should take turns, but not even two of them fit into the memory. */
    public boolean lacksMemoryForTurns() {
        return settings.allowsTurns()
                && lineups.stream()
                        .anyMatch(lineup ->
                                lineup.heatSize() == 1 && lineup.contestants().size() > 1);
    }

    public List<Job> jobs() {
        return lineups.stream().map(lineup -> lineup.task().job()).toList();
    }
}
