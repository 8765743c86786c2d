package merge2048.precheck;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.plan.Fit;
import merge2048.plan.Task;
import merge2048.plugin.Subject;
import merge2048.program.Program;
import merge2048.program.ProgramCheck;

/** Checks a user's programs briefly before they are timed. The forks then check every answer that they time. */
public final class ProgramPrecheck {
    private ProgramPrecheck() {}

    /** Each program's fit to each task, in the order of the tasks. */
    public static Map<Subject, List<Fit>> check(List<Program> programs, List<Task> tasks)
            throws IOException, InterruptedException {
        Map<Subject, List<Fit>> fits = new HashMap<>();
        for (Program program : programs) {
            Map<Integer, Fit> byDepth = new HashMap<>();
            for (Task task : tasks) {
                if (!byDepth.containsKey(task.depth())) {
                    byDepth.put(task.depth(), program.isUsers() ? fit(program, task.depth()) : Fit.PLAIN);
                }
            }
            fits.put(
                    program,
                    tasks.stream()
                            .map(task -> byDepth.getOrDefault(task.depth(), Fit.PLAIN))
                            .toList());
        }
        return fits;
    }

    private static Fit fit(Program program, int depth) throws IOException, InterruptedException {
        ProgramCheck.Finding finding = ProgramCheck.brief(depth).check(program, progress -> {});
        return finding.passed() ? Fit.PLAIN : Fit.failed("it went wrong in the check\n" + finding.text());
    }
}
