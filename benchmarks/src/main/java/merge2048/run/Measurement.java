package merge2048.run;

import java.util.List;
import merge2048.results.Fork;

/**
 * What one fork measured. Each iteration is given as its turns.
 *
 * @param cold whether the fork was still warming up
 * @param heatFactor see {@link Fork#heatFactor}
 */
public record Measurement(
        ForkSpec fork, List<List<Turn>> warmUps, List<List<Turn>> iterations, boolean cold, double heatFactor) {

    List<Turn> turns() {
        return Turn.flatten(iterations);
    }

    double nanosPerOperation() {
        return Turn.nanosPerOperation(turns());
    }
}
