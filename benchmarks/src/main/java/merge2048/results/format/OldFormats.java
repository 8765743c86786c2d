package merge2048.results.format;

import java.util.ArrayList;
import java.util.List;
import merge2048.results.Fork;
import merge2048.results.OurBenchmark;
import merge2048.results.Result;

/**
 * Upgrades what was read from a file of an older format. A column that a format lacks reads as empty, so this has only
 * the cases in which an old file means something else than it would today.
 */
final class OldFormats {
    /** Formats 2 and 3: how many times as long the machine took in each fork's heat as in the first heat of its round. */
    private static final String HEAT_FACTORS = "Heat factors";

    private OldFormats() {}

    /** The rows of a file, with the cells that each was read from. */
    static List<Result> upgrade(int version, List<Result> rows, List<OwnCells> cells, boolean complete, Source source) {
        List<Result> upgraded = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            upgraded.add(withoutHeats(rows.get(row), cells.get(row).numbers(HEAT_FACTORS), source));
        }
        if (version == 1 && !complete) {
            int rounds = rows.stream().mapToInt(row -> row.forks().size()).max().orElse(0);
            upgraded.replaceAll(row -> withFailure(row, rounds));
            source.warnOfFile("a partial file of format 1 does not tell whether a kernel failed");
        }
        if (version == 1 && rows.stream().anyMatch(row -> row.job().isOf(OurBenchmark.MOVE))) {
            source.warnOfFile("MoveBenchmark scores of format 1 include the harness's loop and its cache misses,"
                    + " so a change against a newer file is not the kernel's");
        }
        return upgraded;
    }

    /** Takes the machine's drift between heats out of the scores. */
    private static Result withoutHeats(Result row, List<Double> factors, Source source) {
        List<Fork> forks = new ArrayList<>(row.forks());
        for (int i = 0; i < Math.min(forks.size(), factors.size()); i++) {
            if (factors.get(i) == 0) {
                throw source.error("a heat factor of " + row.contestant() + " is 0");
            }
            double scale = row.unit().throughput() ? factors.get(i) : 1 / factors.get(i);
            Fork fork = forks.get(i);
            List<Double> iterations =
                    fork.iterations().stream().map(score -> score * scale).toList();
            forks.set(i, new Fork(fork.round(), fork.score() * scale, iterations, fork.warmUp(), fork.bytes()));
        }
        return new Result(row.job(), row.contestant(), row.score(), forks, row.labelledScores(), row.conditions());
    }

    /** Format 1 did not record who failed. But a run that was merely stopped leaves no row more than a round behind. */
    private static Result withFailure(Result row, int rounds) {
        int finished = row.forks().size();
        if (finished == 0 || finished >= rounds - 1) {
            return row;
        }
        return row.with(
                row.labelledScores(),
                row.conditions().failedFor("it dropped out after " + finished + " of " + rounds + " rounds"));
    }
}
