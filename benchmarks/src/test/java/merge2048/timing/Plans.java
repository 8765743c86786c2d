package merge2048.timing;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import merge2048.board.Board;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.JvmFacts;
import merge2048.results.Fact;
import merge2048.results.Run;
import merge2048.usercode.kernels.KernelSpec;

/** Plans for tests, made from JMH's flags but without starting any JVM. */
final class Plans {
    static final JavaRuntime RUNTIME = runtime("");
    static final Fit FIT = new Fit.Ready(0, false);

    private static final Request.Subject KERNELS = new Request.KernelRun(List.of(), false);

    private Plans() {}

    static JavaRuntime runtime(String name, String... flags) {
        JvmFacts facts = new JvmFacts(17, "17", List.of(flags), 256, true, 64 << 20, 16L << 30);
        return new JavaRuntime(name, new Jvm("java", List.of(flags)), facts);
    }

    static Request request(String args) {
        return request(args, null, null);
    }

    static Request request(String args, Duration time, Run continued) {
        JmhFlags jmh = new JmhFlags(args.isEmpty() ? List.of() : List.of(args.split(" +")));
        return new Request(jmh, KERNELS, new Request.Length(false, time, continued), List.of(), List.of(), null);
    }

    static Request request(String args, List<Board> boards) {
        return new Request(request(args).jmh(), KERNELS, request(args).length(), List.of(), boards, null);
    }

    static List<Contest> contests(String args) {
        return new ParameterGrid(request(args), List.of()).contests();
    }

    static Contestant contestant(String name) {
        return contestant(name, RUNTIME, FIT);
    }

    static Contestant contestant(String name, JavaRuntime runtime, Fit fit) {
        return new Contestant(new KernelSpec(name, null, "", new KernelSpec.Sizes(1, 64), Set.of()), runtime, fit);
    }

    /** Contestants called k0, k1 and so on. */
    static List<Contestant> contestants(int count) {
        return IntStream.range(0, count).mapToObj(i -> contestant("k" + i)).toList();
    }

    static Plan plan(String args, List<Contestant> contestants) {
        return plan(request(args), contestants);
    }

    static Plan plan(Request request, List<Contestant> contestants) {
        Map<JavaRuntime, Map<Fact, String>> facts = new HashMap<>();
        contestants.forEach(one -> facts.put(one.runtime(), Map.of()));
        List<Contest> all = new ParameterGrid(request, List.of()).contests();
        return new Plan(request, all.stream().map(one -> one.with(contestants)).toList(), new SetUp("today", facts));
    }
}
