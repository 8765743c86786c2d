package merge2048.results.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import merge2048.results.Fork;

/** Cells with a number for each fork, such as {@code [45.2 46.1]}. The brackets make them text to a spreadsheet. */
final class ForkLists {
    private static final Pattern SPACES_AND_BRACKETS = Pattern.compile("[\\h\\[\\]]+");
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");

    private ForkLists() {}

    /** A figure that was not measured is left out. */
    static String of(List<Fork> forks, ToDoubleFunction<Fork> figure) {
        return "["
                + spaced(forks.stream()
                        .mapToDouble(figure)
                        .filter(Double::isFinite)
                        .boxed()
                        .toList()) + "]";
    }

    /** A file counts rounds from 1. */
    static String rounds(List<Fork> forks) {
        return of(forks, fork -> fork.round() + 1);
    }

    /** As in {@code [45.1 45.3 / 46.0 46.2]}. */
    static String iterations(List<Fork> forks) {
        return forks.stream().map(fork -> spaced(fork.iterations())).collect(joining(" / ", "[", "]"));
    }

    private static String spaced(List<Double> numbers) {
        return numbers.stream().map(Decimals::text).collect(joining(" "));
    }

    /** No spreadsheet regroups the digits inside brackets, so any mark there is the decimal one. */
    static List<Double> parse(String heading, String list, Source source) {
        List<Double> numbers = new ArrayList<>();
        for (String word : SPACES_AND_BRACKETS.split(list, -1)) {
            String plain = NumberParser.plain(word).replace(',', '.');
            if (NUMBER.matcher(plain).matches()) {
                numbers.add(Double.valueOf(plain));
            } else if (!plain.isEmpty()) {
                throw source.error(heading + " holds " + Source.quote(word) + ", not a number");
            }
        }
        return numbers;
    }
}
