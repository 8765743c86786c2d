package merge2048.results.format;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.input.Printable;
import merge2048.privacy.SecretFlags;
import merge2048.results.Conditions;
import merge2048.results.Disturbance;
import merge2048.results.Fact;
import merge2048.results.Fork;
import merge2048.results.Run;
import org.jspecify.annotations.Nullable;

/**
 * Reads what we add to each of JMH's rows.
 *
 * @param byHeading gives null for a column that the file lacks
 */
record OwnCells(Function<String, @Nullable String> byHeading, Source source) {
    static final String QUICK = "quick";
    static final String TIMED_BY_JMH = "jmh";
    static final String COMPLETE = "complete";
    static final String PARTIAL = "partial";

    private static final String BETWEEN_DISTURBANCES = "; ";

    /** A file has only the description of a disturbance, and this is how that of a busy machine starts. */
    private static final String BUSY_MACHINE = "the machine was busy";

    /** A number in any notation, a verdict, or nothing. */
    private static final Pattern PLACE =
            Pattern.compile("(?i)[\\p{Nd}.,\\h'e+-]*|fastest|alone|tied|cold|slower|failed");

    static String disturbancesText(List<Disturbance> disturbances) {
        return disturbances.stream().map(Disturbance::description).collect(joining(BETWEEN_DISTURBANCES));
    }

    boolean has(Column column) {
        return byHeading.apply(column.heading) != null;
    }

    /** Without its brackets; empty where the file lacks the column. */
    private String text(String heading) {
        String cell = Printable.of(requireNonNullElse(byHeading.apply(heading), ""));
        return cell.startsWith("[") && cell.endsWith("]") ? cell.substring(1, cell.length() - 1) : cell;
    }

    private String text(Column column) {
        return text(column.heading);
    }

    List<Double> numbers(String heading) {
        return ForkLists.parse(heading, text(heading), source);
    }

    Run.History history() {
        String status = text(Column.STATUS).toLowerCase(Locale.ROOT);
        if (has(Column.STATUS) && !status.equals(COMPLETE) && !status.equals(PARTIAL)) {
            throw source.error(
                    "the status is " + Source.quote(text(Column.STATUS)) + ", not complete or partial: is it cut off?");
        }
        String date = text(Column.DATE);
        boolean inRounds = !date.isEmpty() && !text(Column.RUNNER).equalsIgnoreCase(TIMED_BY_JMH);
        boolean quick = text(Column.PRESET).equalsIgnoreCase(QUICK);
        int continuations = (int) at(numbers(Column.CONTINUATIONS.heading), 0, 0);
        return new Run.History(date, inRounds, quick, continuations, !status.equals(PARTIAL));
    }

    /** A flag's value is hidden once more, since not every file has been saved that way. */
    Conditions conditions() {
        Map<Fact, String> facts = new EnumMap<>(Fact.class);
        for (Column column : Column.values()) {
            if (column.fact != null) {
                facts.put(column.fact, text(column));
            }
        }
        facts.put(Fact.FLAGS, SecretFlags.hide(List.of(text(Column.FLAGS).split(" "))));
        List<Disturbance> disturbances = Stream.of(text(Column.DISTURBANCES).split(BETWEEN_DISTURBANCES))
                .filter(description -> !description.isEmpty())
                .map(OwnCells::disturbance)
                .toList();
        return new Conditions(
                facts, PaceText.parse(text(Column.PACE)).orElse(null), disturbances, text(Column.FAILURE));
    }

    private static Disturbance disturbance(String description) {
        boolean busy = description.toLowerCase(Locale.ROOT).startsWith(BUSY_MACHINE);
        return new Disturbance(busy ? Disturbance.Kind.BUSY_MACHINE : Disturbance.Kind.UNEVEN, description);
    }

    /** Where their rounds are not given, the forks stand for one round each. */
    List<Fork> forks() {
        List<Double> scores = numbers(Column.FORK_SCORES.heading);
        List<Double> rounds = numbers(Column.FORK_ROUNDS.heading);
        List<Double> coldRounds = numbers(Column.COLD_FORKS.heading);
        List<Double> bytes = numbers(Column.FORK_BYTES.heading);
        List<Double> warmUps = numbers(Column.FORK_WARM_UPS.heading);
        String[] iterationLists = text(Column.ITERATION_SCORES).split("/", -1);
        List<Fork> forks = new ArrayList<>();
        for (int fork = 0; fork < scores.size(); fork++) {
            double round = at(rounds, fork, fork + 1);
            String iterationList = fork < iterationLists.length ? iterationLists[fork] : "";
            List<Double> iterations = ForkLists.parse(Column.ITERATION_SCORES.heading, iterationList, source);
            Fork.WarmUp warmUp = new Fork.WarmUp(at(warmUps, fork, Double.NaN), coldRounds.contains(round));
            forks.add(new Fork((int) round - 1, scores.get(fork), iterations, warmUp, at(bytes, fork, Double.NaN)));
        }
        return forks;
    }

    private static double at(List<Double> numbers, int index, double ifAbsent) {
        return index < numbers.size() ? numbers.get(index) : ifAbsent;
    }

    /** Whether someone has written a remark into a cell that the next save would fill anew. */
    boolean hasRemark() {
        return Stream.of(Column.values())
                .filter(column -> column.part == Column.Part.PLACE)
                .anyMatch(column -> !PLACE.matcher(text(column)).matches());
    }
}
