package merge2048.timing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import merge2048.errors.Failure;
import merge2048.input.Choices;
import merge2048.process.ChildJvm;
import merge2048.process.JavaRuntime;
import merge2048.results.Job;
import merge2048.usercode.Code;
import merge2048.usercode.SourceCompiler;
import merge2048.usercode.kernels.KernelPath;
import merge2048.usercode.kernels.KernelSpec;
import merge2048.usercode.kernels.KnownKernels;
import merge2048.usercode.programs.Programs;

/** Finds the kernels or programs that a run times: it compiles the user's, and picks those that {@code -p kernel} names. */
final class Lineup {
    /** Loading a user's kernels runs their code, so it is done in a JVM of its own. */
    private record Loading(List<KernelPath> paths) implements ChildJvm<List<KernelSpec>> {
        @Override
        public List<KernelSpec> run() {
            return KnownKernels.load(paths).added();
        }
    }

    private Lineup() {}

    /** Refuses any unknown name. {@code messages} takes what the compiler and the kernels print. */
    static List<? extends Code> of(Request request, List<JavaRuntime> runtimes, Path scratch, Consumer<String> messages)
            throws IOException, InterruptedException {
        int oldestJava = runtimes.stream()
                .mapToInt(runtime -> runtime.facts().release())
                .min()
                .orElseThrow();
        SourceCompiler compiler = new SourceCompiler(scratch, oldestJava, messages);
        List<String> names = request.jmh().params().getOrDefault(Job.KERNEL, List.of(Choices.ALL));
        if (request.subject() instanceof Request.ProgramRun run) {
            return Choices.pickAll("program", names, Programs.withOurs(run.programs(), compiler), Code::name);
        }
        List<KernelPath> paths = KernelPath.compileAll(((Request.KernelRun) request.subject()).paths(), compiler);
        List<KernelSpec> brought = List.of();
        if (!paths.isEmpty()) {
            brought = new Loading(paths)
                    .runOn(runtimes.get(0).jvmForAnyKernel(), scratch, messages)
                    .orElseThrow(() -> new Failure("nothing was timed, because a kernel could not be loaded"));
        }
        return new KnownKernels(brought).named(names);
    }
}
