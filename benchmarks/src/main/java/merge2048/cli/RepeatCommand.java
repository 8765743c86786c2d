package merge2048.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.privacy.SecretFlags;
import merge2048.process.Jvm;

/** The command that repeats a run, for the advice on a tie. That advice adds a length and a file of its own. */
final class RepeatCommand {
    private static final List<String> LEFT_OUT = List.of("--time", "--continue", "-f", "-rff");

    /** One of those with its value in the same word, as in {@code --time=1m} or {@code -f3}. */
    private static final Pattern LEFT_OUT_WITH_VALUE =
            Pattern.compile("(" + String.join("|", LEFT_OUT) + ")=.*|-f\\d+");

    /** Where a JVM flag starts inside a word, as in {@code a=-Xint -Dkey=b}. */
    private static final Pattern BEFORE_FLAG = Pattern.compile("[\\s=](?=-)");

    private static final Pattern JVM_FLAG = Pattern.compile("(?s)-(D|X|agent|javaagent).*");

    private RepeatCommand() {}

    /** Its words; none if a JVM flag among them may hold a secret. */
    static List<String> of(Jvm jvm, List<String> args) {
        List<String> words = new ArrayList<>(List.of("java"));
        words.addAll(jvm.flags());
        words.addAll(List.of("-jar", System.getProperty("java.class.path")));
        for (int i = 0; i < args.size(); i++) {
            if (LEFT_OUT.contains(args.get(i))) {
                i++; // past its value
            } else if (!LEFT_OUT_WITH_VALUE.matcher(args.get(i)).matches()) {
                words.add(args.get(i));
            }
        }
        Stream<String> flags =
                words.stream().flatMap(BEFORE_FLAG::splitAsStream).filter(JVM_FLAG.asMatchPredicate());
        return flags.allMatch(SecretFlags::isHarmless) ? words : List.of();
    }
}
