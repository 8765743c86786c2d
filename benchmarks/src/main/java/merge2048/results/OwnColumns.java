package merge2048.results;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What we add to each of JMH's rows, as text by heading: columns in a CSV, and one more object in a JSON entry. Lists
 * stand in brackets, which makes them text to a spreadsheet.
 */
final class OwnColumns {
    static final String JSON_KEY = "merge2048";
    static final String FORMAT = "Format";
    static final String ROWS = "Rows";
    static final String FORKS = "Fork scores";
    private static final String ROUNDS = "Fork rounds";
    private static final String ITERATIONS = "Iteration scores";
    private static final String HEAT_FACTORS = "Heat factors";
    private static final String COLD_FORKS = "Cold forks";

    private OwnColumns() {}

    /** The cells that follow {@link #FORMAT} and {@link #ROWS}, in their order. */
    static Map<String, String> write(Result result) {
        List<Fork> forks = result.forks();
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put(FORKS, "[" + numbers(forks.stream().map(Fork::score)) + "]");
        cells.put(ROUNDS, "[" + numbers(forks.stream().map(fork -> fork.round() + 1.0)) + "]");
        cells.put(
                ITERATIONS,
                forks.stream()
                        .map(fork -> numbers(fork.iterations().stream()))
                        .collect(Collectors.joining(" / ", "[", "]")));
        cells.put(HEAT_FACTORS, "[" + numbers(forks.stream().map(Fork::heatFactor)) + "]");
        Stream<Double> cold = forks.stream().filter(Fork::cold).map(fork -> fork.round() + 1.0);
        cells.put(COLD_FORKS, "[" + numbers(cold) + "]");
        for (RunFact fact : RunFact.values()) {
            // Without brackets a spreadsheet takes -Xmx1g for a formula, and a hash such as 12e45 for a number.
            boolean risky = fact == RunFact.FLAGS
                    || (fact == RunFact.KERNEL_HASH && !result.fact(fact).isEmpty());
            cells.put(fact.label(), risky ? "[" + result.fact(fact) + "]" : result.fact(fact));
        }
        return cells;
    }

    private static String numbers(Stream<Double> values) {
        return values.map(CsvResultWriter::decimal).collect(Collectors.joining(" "));
    }

    /** {@code cells} gives null for a heading that the row lacks. */
    static Map<RunFact, String> readFacts(Function<String, @Nullable String> cells, int format) {
        Map<RunFact, String> facts = new EnumMap<>(RunFact.class);
        for (RunFact fact : RunFact.values()) {
            String cell = cells.apply(fact.label());
            if (cell != null && fact.isIn(format)) {
                facts.put(fact, cell.replaceFirst("(?s)^\\[(.*)]$", "$1"));
            }
        }
        return facts;
    }

    static List<Fork> readForks(Function<String, @Nullable String> cells, ResultCollector collector) {
        List<Double> scores = list(FORKS, cells.apply(FORKS), collector);
        List<Double> rounds = list(ROUNDS, cells.apply(ROUNDS), collector);
        List<Double> factors = list(HEAT_FACTORS, cells.apply(HEAT_FACTORS), collector);
        List<Double> cold = list(COLD_FORKS, cells.apply(COLD_FORKS), collector);
        String[] iterations =
                Objects.requireNonNullElse(cells.apply(ITERATIONS), "").split("/", -1);
        List<Fork> forks = new ArrayList<>();
        for (int fork = 0; fork < scores.size(); fork++) {
            double round =
                    fork < rounds.size() ? rounds.get(fork) : fork + 1; // before format 3, no fork sat a round out
            forks.add(new Fork(
                    (int) round - 1,
                    scores.get(fork),
                    list(ITERATIONS, fork < iterations.length ? iterations[fork] : "", collector),
                    fork < factors.size() ? factors.get(fork) : 1,
                    cold.contains(round)));
        }
        return forks;
    }

    /** No spreadsheet has regrouped the digits inside brackets, so any mark there is the decimal one. */
    private static List<Double> list(String heading, @Nullable String cell, ResultCollector collector) {
        return Stream.of(Objects.requireNonNullElse(cell, "").split("[\\h\\[\\]]+"))
                .filter(number -> !number.isEmpty())
                .map(number -> {
                    String plain = NumberParser.plain(number).replace(',', '.');
                    if (!plain.matches("\\d+(\\.\\d+)?")) {
                        throw collector.error(heading + " holds " + ResultCollector.quote(number) + ", not a number");
                    }
                    return Double.valueOf(plain);
                })
                .toList();
    }
}
