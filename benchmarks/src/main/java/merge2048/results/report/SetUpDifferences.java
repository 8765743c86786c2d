package merge2048.results.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.results.Fact;
import merge2048.results.stats.Change;

/** How the set-up differs between the rows that are compared. What one side does not tell is no difference. */
final class SetUpDifferences {
    private static final List<Fact> COMPARED =
            List.of(Fact.JDK, Fact.FLAGS, Fact.CPU, Fact.VECTOR_BITS, Fact.OS, Fact.LIBRARY_HASH, Fact.KERNEL_HASH);

    private static final int MOST_NAMED = 3;

    private SetUpDifferences() {}

    /** As in {@code Vector bits: 256, where A has 512}, for which {@code first} is {@code A}. Empty if there are none. */
    static String of(List<Change> changes, String first) {
        Map<String, List<String>> contestants = new LinkedHashMap<>();
        for (Change change : changes) {
            for (Fact fact : COMPARED) {
                for (String difference : of(fact, change, first)) {
                    contestants
                            .computeIfAbsent(difference, key -> new ArrayList<>())
                            .add(change.after().contestant());
                }
            }
        }
        List<String> differences = new ArrayList<>();
        contestants.forEach((difference, some) -> {
            String who = some.size() > MOST_NAMED ? some.size() + " rows" : String.join(", ", some);
            differences.add(difference + (some.size() == changes.size() ? "" : " (" + who + ")"));
        });
        return String.join("; ", differences);
    }

    private static List<String> of(Fact fact, Change change, String first) {
        String before = change.before().fact(fact);
        String after = change.after().fact(fact);
        if (before.isEmpty() || after.isEmpty() || before.equalsIgnoreCase(after)) {
            return List.of();
        }
        return switch (fact) {
            case FLAGS ->
                Stream.concat(flags("with ", after, before), flags("without ", before, after))
                        .toList();
            case LIBRARY_HASH -> List.of("other library code");
            case KERNEL_HASH -> List.of("other code");
            default -> List.of(fact.label() + ": " + after + ", where " + first + " has " + before);
        };
    }

    /** Those of {@code these} flags that {@code those} lack. */
    private static Stream<String> flags(String lead, String these, String those) {
        List<String> others = List.of(those.split(" "));
        return Stream.of(these.split(" "))
                .distinct()
                .filter(flag -> others.stream().noneMatch(flag::equalsIgnoreCase))
                .map(flag -> lead + flag);
    }
}
