package merge2048.timing;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;
import merge2048.results.format.PaceText;

/** Decides whether rounds may be added to a saved run: only if it is of this very plan, with this code, on this machine. */
final class Continuation {
    private static final String SAME_OPTIONS = "; give the options of its first run again";

    private Continuation() {}

    static void check(Run saved, Plan plan) {
        String refusal = "cannot continue " + saved.name() + ": ";
        if (saved.history().quick() != plan.request().length().quick()) {
            throw new BadInputException(refusal + "only one of the two runs has --quick" + SAME_OPTIONS);
        }
        Map<String, Result> planned = new LinkedHashMap<>();
        for (Contest contest : plan.contests()) {
            contest.contestants().forEach(one -> planned.put(contest.keyOf(one), plan.emptyRow(contest, one)));
        }
        for (Result old : saved.results()) {
            Result now = planned.remove(old.key());
            if (now == null) {
                throw new BadInputException(
                        refusal + "it has " + name(old) + ", and these options do not" + SAME_OPTIONS);
            }
            if (!old.unit().equals(now.unit())) {
                throw new BadInputException(
                        refusal + "its unit is " + old.unit().name() + SAME_OPTIONS);
            }
            String oldPace = PaceText.of(old.conditions().pace());
            String pace = PaceText.of(now.conditions().pace());
            if (!oldPace.equals(pace)) {
                throw new BadInputException(
                        refusal + "its Iterations column has '" + oldPace + "', not '" + pace + "'");
            }
            for (Fact fact : Fact.values()) {
                if (!old.fact(fact).equalsIgnoreCase(now.fact(fact))) {
                    throw new BadInputException(refusal + difference(fact, old, now));
                }
            }
        }
        for (Result lacking : planned.values()) { // a stopped run may lack jobs that it had not begun
            Stream<Result> timed =
                    saved.results().stream().filter(row -> !row.forks().isEmpty());
            if (saved.history().complete() || timed.anyMatch(row -> job(row).equals(job(lacking)))) {
                throw new BadInputException(refusal + "it lacks " + name(lacking) + SAME_OPTIONS);
            }
        }
    }

    private static String job(Result row) {
        return row.job().without(Job.RUNTIME).key();
    }

    private static String name(Result row) {
        return row.contestant() + " on " + row.job();
    }

    private static String difference(Fact fact, Result old, Result now) {
        return switch (fact) {
            case KERNEL_HASH -> "the code of " + now.contestant() + " has changed";
            case LIBRARY_HASH -> "the code of the built-in kernels or searches has changed";
            case FLAGS_HASH -> "the value of a JVM flag that it does not show has changed";
            default -> "its " + fact.label() + " column has '" + old.fact(fact) + "', not '" + now.fact(fact) + "'";
        };
    }
}
