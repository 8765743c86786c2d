package merge2048.timing;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.results.Fact;
import merge2048.results.Job;
import merge2048.results.Result;
import merge2048.results.Run;

/** Decides whether rounds may be added to a saved run: only if it is of this very plan, with this code, on this machine. */
final class Continuation {
    private static final String SAME_OPTIONS = "; give the options of its first run again";

    private Continuation() {}

    static void check(Run saved, Plan plan) {
        objection(saved, plan).ifPresent(reason -> {
            throw new BadInputException("cannot continue " + saved.name() + ": " + reason);
        });
    }

    private static Optional<String> objection(Run saved, Plan plan) {
        if (saved.history().quick() != plan.request().quick()) {
            return Optional.of("only one of the two runs has --quick" + SAME_OPTIONS);
        }
        Map<String, Result> planned = new LinkedHashMap<>();
        Set<String> begun = saved.results().stream()
                .map(row -> row.job().without(Job.RUNTIME).key())
                .collect(Collectors.toSet());
        for (Contest contest : plan.contests()) {
            if (saved.history().complete()
                    || begun.contains(contest.job().key())) { // a stopped run may lack whole jobs
                contest.contestants().forEach(one -> planned.put(contest.keyOf(one), plan.emptyRow(contest, one)));
            }
        }
        for (Result old : saved.results()) {
            Result now = planned.remove(old.key());
            Optional<String> objection = now == null
                    ? Optional.of("it has " + old.contestant() + " on " + old.job() + ", and these options do not"
                            + SAME_OPTIONS)
                    : difference(old, now);
            if (objection.isPresent()) {
                return objection;
            }
        }
        return planned.values().stream()
                .findFirst()
                .map(row -> "it lacks " + row.contestant() + " on " + row.job() + SAME_OPTIONS);
    }

    private static Optional<String> difference(Result old, Result now) {
        if (!old.unit().equals(now.unit())) {
            return Optional.of("its unit is " + old.unit().name() + ", and this run's is "
                    + now.unit().name());
        }
        return Stream.of(Fact.values())
                .filter(fact -> !old.fact(fact).equalsIgnoreCase(now.fact(fact)))
                .findFirst()
                .map(fact -> switch (fact) {
                    case KERNEL_HASH -> "the code of " + now.contestant() + " has changed";
                    case LIBRARY_HASH -> "the code of the built-in kernels or searches has changed";
                    case FLAGS_HASH -> "the value of a JVM flag that it does not show has changed";
                    default ->
                        "for " + now.contestant() + ", its column " + fact.label() + " has '" + old.fact(fact)
                                + "', and this run has '" + now.fact(fact) + "'";
                });
    }
}
