package merge2048.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The contestants of one job, and how their forks are run.
 *
 * @param heatSize how many of the forks may be alive together
 */
public record Lineup(Task task, List<Contestant> contestants, Pace pace, int heatSize) {
    /**
     * Splits one round into heats, in a new order. If it takes several, each starts with the same contestant, the anchor,
     * whose times tell how the machine changed in between. A first call cannot be repeated, so such a job has no anchor.
     */
    public List<List<Contestant>> heats(List<Contestant> playing, Random random) {
        boolean anchored =
                playing.size() > heatSize && heatSize > 1 && !task.benchmark().timesFirstCall();
        // A busy machine slows scalar kernels much alike, and SIMD code more, so flag makes the best anchor.
        List<Contestant> anchor = playing.stream()
                .sorted(Comparator.comparing(contestant -> !contestant.name().equals("flag")))
                .limit(anchored ? 1 : 0)
                .toList();
        List<Contestant> others = new ArrayList<>(playing);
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
