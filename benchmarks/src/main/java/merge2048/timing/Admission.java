package merge2048.timing;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import merge2048.board.BadInputException;
import merge2048.errors.Failure;
import merge2048.input.Printable;

/** Tells the user who has failed the check or sits a job out, and decides whether the others are worth timing. */
final class Admission {
    private Admission() {}

    /** Ends the run if one of our own kernels is wrong, if everything that the user brought is, or if nobody is left. */
    static void decide(List<Contestant> all, Consumer<String> messages) {
        Set<String> errors = new LinkedHashSet<>();
        Set<String> skipped = new LinkedHashSet<>();
        boolean builtInIsWrong = false;
        boolean broughtOneIsReady = false;
        for (Contestant one : all) {
            if (one.fit() instanceof Fit.Wrong wrong) {
                errors.add("error: " + one + " failed: " + wrong.reason());
                builtInIsWrong |= one.code().isBuiltIn();
            } else if (one.fit() instanceof Fit.Skipped skip) {
                skipped.add(Printable.of("kernel " + one + " " + skip.reason()));
            } else {
                broughtOneIsReady |= !one.code().isBuiltIn();
            }
        }
        errors.stream().flatMap(String::lines).map(Printable::of).forEach(messages);
        if (builtInIsWrong || (!errors.isEmpty() && !broughtOneIsReady)) {
            throw new Failure("nothing was timed, because the check against the rules failed");
        }
        if (all.stream().allMatch(one -> one.fit() instanceof Fit.Skipped)) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        skipped.forEach(reason -> messages.accept("skipped: " + reason));
    }
}
