package merge2048.input;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Workload;
import merge2048.search.Search;

/** Looks up what a user has chosen by name, in any letter case. An unknown name is refused with a list of the valid ones. */
public final class Choices {

    /** The name that stands for every choice. */
    public static final String ALL = "all";

    private Choices() {}

    public static <T> T pick(String what, String name, Collection<T> choices, Function<T, String> nameOf) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> unknown(what, name, choices.stream().map(nameOf)));
    }

    public static BadInputException unknown(String what, String name, Stream<String> choices) {
        return new BadInputException(
                "unknown " + what + " '" + name + "'; choose from " + choices.collect(joining(", ")));
    }

    /** The choices with these names, each once. */
    public static <T> List<T> pickAll(
            String what, Collection<String> names, List<T> choices, Function<T, String> nameOf) {
        return names.stream()
                .flatMap(name -> name.equals(ALL) ? choices.stream() : Stream.of(pick(what, name, choices, nameOf)))
                .distinct()
                .toList();
    }

    /** The value of an option, which is refused unless it lies in this range. */
    public static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(option + value + " is not in " + least + " to " + most);
        }
        return value;
    }

    public static <E extends Enum<E>> E pick(String what, String name, E[] choices) {
        return pick(what, name, List.of(choices), choice -> choice.name().toLowerCase(Locale.ROOT));
    }

    public static Search search(String name) {
        return pick("search", name, Search.values());
    }

    public static Workload workload(String name) {
        return pick("workload", name, Workload.values());
    }
}
