package merge2048.timing;

import java.util.List;
import merge2048.board.BadInputException;
import merge2048.results.OurBenchmark;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Picks a run's benchmarks from JMH's list, and refuses a choice that leaves none or cannot work. */
final class BenchmarkChoice {
    private BenchmarkChoice() {}

    static List<BenchmarkListEntry> of(Request request) {
        JmhFlags jmh = request.jmh();
        List<BenchmarkListEntry> found;
        boolean cold = request.subject() instanceof Request.KernelRun kernels && kernels.cold();
        if (request.subject() instanceof Request.ProgramRun) {
            found = only(OurBenchmark.PROGRAM, "--program", jmh);
        } else if (cold) {
            found = only(OurBenchmark.COLD, "--cold", jmh);
        } else {
            found = byPatterns(jmh);
        }
        if (found.isEmpty() && !jmh.excludes().isEmpty()) {
            throw new BadInputException("no benchmark is left after -e");
        }
        if (found.isEmpty()) {
            throw new BadInputException("no benchmark or command matches '" + String.join("' or '", jmh.includes())
                    + "'; -l lists the benchmarks, and --help the commands, which come before any option");
        }
        if (jmh.firstUnfitForCold().isPresent() && found.stream().anyMatch(entry -> is(OurBenchmark.COLD, entry))) {
            throw new BadInputException("a cold search needs a new JVM that does nothing else, which rules out "
                    + jmh.firstUnfitForCold().get() + (cold ? "" : "; -e Cold leaves it out"));
        }
        return found;
    }

    private static List<BenchmarkListEntry> only(OurBenchmark benchmark, String option, JmhFlags jmh) {
        if (!jmh.includes().isEmpty()) {
            throw new BadInputException(option + " is a benchmark of its own, and does not go with '"
                    + jmh.includes().get(0) + "'");
        }
        return find(List.of(benchmark.fullName()), jmh);
    }

    /** Without a pattern that is the search, or if {@code -e} excludes it, the other warm benchmarks. */
    private static List<BenchmarkListEntry> byPatterns(JmhFlags jmh) {
        if (!jmh.includes().isEmpty()) {
            return find(jmh.includes(), jmh).stream()
                    .filter(entry -> !is(OurBenchmark.PROGRAM, entry))
                    .toList();
        }
        List<BenchmarkListEntry> search = find(List.of(OurBenchmark.SEARCH.fullName()), jmh);
        return search.isEmpty()
                ? find(
                        List.of(
                                OurBenchmark.MOVE.fullName(),
                                OurBenchmark.PLAYOUT.fullName(),
                                OurBenchmark.LOOKAHEAD.fullName()),
                        jmh)
                : search;
    }

    private static List<BenchmarkListEntry> find(List<String> patterns, JmhFlags jmh) {
        OutputFormat silent = OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT);
        return List.copyOf(BenchmarkList.defaultList().find(silent, patterns, jmh.excludes()));
    }

    private static boolean is(OurBenchmark benchmark, BenchmarkListEntry entry) {
        return entry.getUsername().equals(benchmark.fullName());
    }
}
