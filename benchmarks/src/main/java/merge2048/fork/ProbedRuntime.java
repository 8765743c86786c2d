package merge2048.fork;

import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import merge2048.board.BadInputException;
import merge2048.fork.Errand.NoAnswer;
import merge2048.process.JavaRuntime;
import merge2048.process.Jvm;
import merge2048.process.Machine;
import merge2048.results.RunFact;

/**
 * A runtime that is known to start, with the flags that it needs added.
 *
 * @param release its Java release, such as 17
 * @param facts what a result file says about it and its machine
 */
public record ProbedRuntime(JavaRuntime runtime, int release, Map<RunFact, String> facts) {
    /** What only the JVM itself can know. Its flags include those that it took from the environment. */
    private record Report(int release, String jdk, String[] flags, String vectorBits, boolean optimises)
            implements Serializable {}

    /** Starts the runtime once, and refuses it if it cannot start. */
    public static ProbedRuntime of(JavaRuntime asked, Path scratch) throws IOException, InterruptedException {
        Errand<Report> probe = ProbedRuntime::report;
        String reason = "";
        for (Jvm jvm : List.of(asked.jvm().withVectorModule(), asked.jvm())) { // a trimmed Java may lack the module
            try {
                Report report = probe.sendTo(jvm, scratch);
                return new ProbedRuntime(
                        new JavaRuntime(asked.name(), jvm.quietOn(report.release)), report.release, facts(report));
            } catch (NoAnswer e) {
                reason = ("" + e.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
            }
        }
        throw new BadInputException(
                (asked.name().isEmpty() ? "a fork" : "runtime " + asked.name()) + " cannot start: " + reason);
    }

    private static Map<RunFact, String> facts(Report report) throws InterruptedException {
        Map<RunFact, String> facts = new EnumMap<>(RunFact.class);
        facts.put(RunFact.JDK, report.jdk);
        facts.put(RunFact.FLAGS, String.join(" ", Machine.shareable(List.of(report.flags))));
        facts.put(RunFact.VECTOR_BITS, report.vectorBits);
        facts.put(RunFact.JIT, report.optimises ? "optimising" : "limited");
        facts.put(RunFact.CPU, Machine.cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs");
        facts.put(RunFact.OS, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        return facts;
    }

    private static Report report() {
        return new Report(
                Runtime.version().feature(),
                System.getProperty("java.version") + " " + System.getProperty("java.vm.name"),
                ManagementFactory.getRuntimeMXBean().getInputArguments().toArray(String[]::new),
                vectorBits(),
                Jvm.optimises());
    }

    /** By reflection, so that this module compiles without the incubator's. */
    private static String vectorBits() {
        try {
            Class<?> shape = Class.forName("jdk.incubator.vector.VectorShape");
            return shape.getMethod("vectorBitSize")
                    .invoke(shape.getMethod("preferredShape").invoke(null))
                    .toString();
        } catch (ReflectiveOperationException e) {
            return "none";
        }
    }
}
