package merge2048.results.files;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds what a user has added to a result file, such as a title, a column or a row of totals. That is whatever would be
 * missing if the file were read and written again.
 */
public final class Additions {
    /** A word, or a run of digits together with the zero decimals or the exponent that a spreadsheet may give it. */
    private static final Pattern TOKEN =
            Pattern.compile("(?i)\\G[^\\p{L}\\p{N}]*+(?:(\\p{L}++)|\\p{N}++(?:[.,]0++(?![.,]\\p{N}))?(?:e[-+]\\d++)?)");

    private static final Set<String> OF_SPREADSHEETS = Set.of("sep", "nan");

    private Additions() {}

    /** The first line of {@code content}, counted from 1, that has a word or a number more than {@code rewritten}. */
    public static OptionalInt firstLine(String content, String rewritten) {
        Map<String, Long> left =
                tokens(rewritten).collect(Collectors.groupingBy(token -> token, Collectors.counting()));
        List<String> lines = content.lines().toList();
        for (int line = 0; line < lines.size(); line++) {
            if (tokens(lines.get(line)).anyMatch(token -> left.merge(token, -1L, Long::sum) < 0)) {
                return OptionalInt.of(line + 1);
            }
        }
        return OptionalInt.empty();
    }

    /** Numbers are only counted, since a spreadsheet may write them in another way. */
    private static Stream<String> tokens(String text) {
        return TOKEN.matcher(text)
                .results()
                .map(token -> requireNonNullElse(token.group(1), "0").toLowerCase(Locale.ROOT))
                .filter(token -> !OF_SPREADSHEETS.contains(token));
    }
}
