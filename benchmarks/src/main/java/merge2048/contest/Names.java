package merge2048.contest;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import merge2048.board.BadInputException;
import merge2048.board.Workload;
import merge2048.search.Search;

/** Finds things by the names that users type, and lists the valid ones when there is no match. */
public final class Names {
    private Names() {}

    public static <T> T pick(String what, String name, Collection<T> choices, Function<T, String> nameOf) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException("unknown " + what + " '" + name + "'; choose from "
                        + String.join(", ", choices.stream().map(nameOf).toList())));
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
