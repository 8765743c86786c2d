package merge2048.results;

import static java.util.Objects.requireNonNullElse;
import static merge2048.results.ResultCollector.quote;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.input.Names;
import org.jspecify.annotations.Nullable;

/**
 * What we add to each of JMH's rows, as text by heading: columns in a CSV, and one more object in a JSON entry. Lists
 * stand in brackets, which makes them text to a spreadsheet.
 *
 * @param cells gives null for a heading that the row lacks, as the rows of older formats do
 */
public record OwnColumns(Function<String, @Nullable String> cells) {
    public static final String JSON_KEY = "merge2048";
    public static final String FORMAT = "Format";
    public static final String ROWS = "Rows";
    static final String FORKS = "Fork scores";
    private static final String ROUNDS = "Fork rounds";
    private static final String ITERATIONS = "Iteration scores";
    private static final String HEAT_FACTORS = "Heat factors";
    private static final String COLD_FORKS = "Cold forks";
    private static final String BYTES = "Fork bytes";
    private static final String DATE = "Date";
    private static final String PRESET = "Preset";
    private static final String RUNNER = "Runner";
    private static final String CONTINUATIONS = "Continuations";
    private static final String DISTURBANCES = "Disturbances";
    private static final String FAILURE = "Failure";
    private static final String STATUS = "Status";

    /** Without brackets a spreadsheet takes -Xmx1g for a formula, and a hash such as 12e45 for a number. */
    private static final Set<Fact> IN_BRACKETS =
            Set.of(Fact.FLAGS, Fact.KERNEL_HASH, Fact.LIBRARY_HASH, Fact.FLAGS_HASH);

    /** The cells that follow {@link #FORMAT} and {@link #ROWS}, in their order. */
    public static Map<String, String> write(Result result, List<Fork> forks, Run.History run, boolean inCsv) {
        Map<String, String> cells = new LinkedHashMap<>();
        cells.put(FORKS, list(forks.stream().map(Fork::score)));
        cells.put(ROUNDS, list(forks.stream().map(fork -> fork.round() + 1.0)));
        Stream<String> iterations = forks.stream().map(fork -> numbers(fork.iterations().stream()));
        cells.put(ITERATIONS, iterations.collect(Collectors.joining(" / ", "[", "]")));
        cells.put(COLD_FORKS, list(forks.stream().filter(Fork::cold).map(fork -> fork.round() + 1.0)));
        cells.put(BYTES, list(forks.stream().map(Fork::bytes).filter(Double::isFinite)));
        for (Fact fact : Fact.values()) {
            String value = Names.printable(result.fact(fact));
            boolean bracketed = inCsv && IN_BRACKETS.contains(fact) && !value.isEmpty();
            cells.put(fact.label(), bracketed ? "[" + value + "]" : value);
        }
        cells.put(DATE, run.date());
        cells.put(PRESET, run.quick() ? "quick" : "normal");
        cells.put(RUNNER, run.inRounds() ? "turns" : "jmh");
        cells.put(CONTINUATIONS, String.valueOf(run.continuations()));
        String disturbances = String.join("; ", result.conditions().disturbances());
        cells.put(DISTURBANCES, Names.printable(disturbances));
        cells.put(FAILURE, result.conditions().failure());
        // It comes last, so that a file that was cut short shows it.
        cells.put(STATUS, run.complete() ? "complete" : "partial");
        return cells;
    }

    /** Six significant digits, with no exponent. */
    public static String decimal(double value) {
        return Double.isFinite(value)
                ? new BigDecimal(value, new MathContext(6)).stripTrailingZeros().toPlainString()
                : "NaN";
    }

    private static String list(Stream<Double> values) {
        return "[" + numbers(values) + "]";
    }

    private static String numbers(Stream<Double> values) {
        return values.map(OwnColumns::decimal).collect(Collectors.joining(" "));
    }

    private String text(String heading) {
        return Names.printable(requireNonNullElse(cells.apply(heading), "")).replaceFirst("^\\[(.*)]$", "$1");
    }

    Run.History history(ResultCollector collector) {
        if (cells.apply(STATUS) != null && !text(STATUS).matches("(?i)complete|partial")) {
            throw collector.error("the status is " + quote(text(STATUS)) + ", not complete or partial: is it cut off?");
        }
        List<Double> continuations = numbers(CONTINUATIONS, text(CONTINUATIONS), collector);
        return new Run.History(
                text(DATE),
                !text(DATE).isEmpty() && !text(RUNNER).equalsIgnoreCase("jmh"),
                text(PRESET).equalsIgnoreCase("quick"),
                continuations.isEmpty() ? 0 : continuations.get(0).intValue(),
                !text(STATUS).equalsIgnoreCase("partial"));
    }

    /** Older formats saved the value of every flag, so those are hidden here. */
    Conditions conditions() {
        Map<Fact, String> facts = new EnumMap<>(Fact.class);
        for (Fact fact : Fact.values()) {
            facts.put(fact, text(fact.label()));
        }
        facts.put(Fact.FLAGS, Privacy.flags(List.of(text(Fact.FLAGS.label()).split(" "))));
        List<String> disturbances = Stream.of(text(DISTURBANCES).split("; "))
                .filter(sign -> !sign.isEmpty())
                .toList();
        return new Conditions(facts, disturbances, text(FAILURE));
    }

    List<Fork> forks(ResultCollector collector) {
        List<Double> scores = numbers(FORKS, text(FORKS), collector);
        List<Double> rounds = numbers(ROUNDS, text(ROUNDS), collector);
        List<Double> factors = numbers(HEAT_FACTORS, text(HEAT_FACTORS), collector);
        List<Double> cold = numbers(COLD_FORKS, text(COLD_FORKS), collector);
        List<Double> bytes = numbers(BYTES, text(BYTES), collector);
        String[] iterations = text(ITERATIONS).split("/", -1);
        List<Fork> forks = new ArrayList<>();
        for (int fork = 0; fork < scores.size(); fork++) {
            // Before format 3, no fork sat a round out.
            double round = fork < rounds.size() ? rounds.get(fork) : fork + 1;
            forks.add(new Fork(
                    (int) round - 1,
                    scores.get(fork),
                    numbers(ITERATIONS, fork < iterations.length ? iterations[fork] : "", collector),
                    fork < factors.size() ? factors.get(fork) : 1,
                    cold.contains(round),
                    fork < bytes.size() ? bytes.get(fork) : Double.NaN));
        }
        return forks;
    }

    /** No spreadsheet has regrouped the digits inside brackets, so any mark there is the decimal one. */
    private static List<Double> numbers(String heading, String list, ResultCollector collector) {
        List<Double> numbers = new ArrayList<>();
        for (String number : list.split("[\\h\\[\\]]+", -1)) {
            String plain = NumberParser.plain(number).replace(',', '.');
            if (plain.matches("\\d+(\\.\\d+)?")) {
                numbers.add(Double.valueOf(plain));
            } else if (!plain.isEmpty()) {
                throw collector.error(heading + " holds " + quote(number) + ", not a number");
            }
        }
        return numbers;
    }
}
