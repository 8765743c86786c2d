package merge2048.precheck;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import merge2048.plan.Contestant;
import merge2048.plan.Fit;
import merge2048.plan.Task;
import merge2048.process.JavaRuntime;
import merge2048.usercode.Subject;
import merge2048.usercode.program.Program;
import merge2048.usercode.program.ProgramCheck;

/** The contestants of each task, with what the checks have found out about them. */
public final class Candidates {
    private final Map<Task, List<Contestant>> byTask = new LinkedHashMap<>();

    public Candidates(List<Task> tasks) {
        tasks.forEach(task -> byTask.put(task, new ArrayList<>()));
    }

    /** {@code fits} has each subject's fit to each task, in the order of the tasks. */
    public void add(List<? extends Subject> subjects, JavaRuntime runtime, Map<Subject, List<Fit>> fits) {
        for (Subject subject : subjects) {
            Iterator<Fit> fit = Objects.requireNonNull(fits.get(subject)).iterator();
            byTask.values().forEach(contestants -> contestants.add(new Contestant(subject, runtime, fit.next())));
        }
    }

    /** Checks a user's programs briefly, at each depth. The forks then check every answer that they time. */
    public void addPrograms(List<Program> programs, JavaRuntime runtime) throws InterruptedException {
        for (Program program : programs) {
            Map<Integer, Fit> byDepth = new HashMap<>();
            for (Map.Entry<Task, List<Contestant>> task : byTask.entrySet()) {
                int depth = task.getKey().depth();
                if (program.isUsers() && !byDepth.containsKey(depth)) {
                    ProgramCheck.Finding finding = ProgramCheck.brief(depth).check(program, progress -> {});
                    byDepth.put(
                            depth,
                            finding.passed() ? Fit.PLAIN : Fit.failed("it went wrong in the check\n" + finding.text()));
                }
                task.getValue().add(new Contestant(program, runtime, byDepth.getOrDefault(depth, Fit.PLAIN)));
            }
        }
    }

    public Map<Task, List<Contestant>> byTask() {
        return byTask;
    }

    /** A message for each contestant that is wrong, with its counterexample. */
    public List<String> failures() {
        return all().filter(contestant -> !contestant.fit().failure().isEmpty())
                .map(contestant -> contestant + " failed: " + contestant.fit().failure())
                .distinct()
                .toList();
    }

    /** False if one of our own kernels is wrong, or if everything that the user brought is. */
    public boolean areWorthTiming() {
        boolean someOfTheUsersAreRight = all().anyMatch(
                        contestant -> contestant.subject().isUsers()
                                && contestant.fit().failure().isEmpty()
                                && contestant.fit().refusal().isEmpty());
        return all().allMatch(contestant ->
                contestant.fit().failure().isEmpty() || (contestant.subject().isUsers() && someOfTheUsersAreRight));
    }

    private Stream<Contestant> all() {
        return byTask.values().stream().flatMap(List::stream);
    }
}
