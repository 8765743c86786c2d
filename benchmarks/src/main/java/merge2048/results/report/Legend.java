package merge2048.results.report;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import merge2048.kernel.Kernels;
import merge2048.results.Result;
import merge2048.results.RunFact;
import merge2048.results.stats.Analysis;

/**
 * What a page must explain to someone who has never seen this project.
 *
 * @param operations what each of its benchmarks times
 * @param kernels the built-in kernels that it names
 */
record Legend(List<String> operations, List<Kernel> kernels, boolean hasVector) {
    record Kernel(String name, String idea) {}

    private static final Map<String, String> OPERATIONS = Map.of(
            "SearchBenchmark",
            "one search of one board for the largest tile that a number of moves can make, with no new tiles, in a warm JVM."
                    + " At depth 5, the full search (dfs) plays all 1,024 sequences, which is 1,364 moves",
            "ColdBenchmark",
            "the first search in a new JVM for the largest tile that a number of moves can make, as on an online judge",
            "ProgramBenchmark",
            "one whole process that reads a board and prints the largest tile that a number of moves can make",
            "MoveBenchmark",
            "one move of one board",
            "PlayoutBenchmark",
            "one step of a random game, with its new tile");

    /** Empty for the results of other people's benchmarks. */
    static List<Legend> of(Analysis analysis) {
        List<Result> rows = analysis.files().stream()
                .flatMap(file -> file.results().stream())
                .toList();
        List<String> operations = new TreeMap<>(OPERATIONS)
                .entrySet().stream()
                        .filter(benchmark ->
                                rows.stream().anyMatch(row -> row.job().isOf(benchmark.getKey())))
                        .map(benchmark ->
                                "In " + benchmark.getKey() + ", one operation is " + benchmark.getValue() + ".")
                        .toList();
        Set<String> names = rows.stream()
                .filter(row -> row.fact(RunFact.KERNEL_HASH).isEmpty())
                .map(Result::contestant)
                .collect(Collectors.toSet());
        List<Kernel> kernels = Kernels.all().stream()
                .filter(kernel -> names.contains(kernel.name()))
                .map(kernel -> new Kernel(kernel.name(), kernel.idea()))
                .toList();
        return operations.isEmpty() ? List.of() : List.of(new Legend(operations, kernels, names.contains("vector")));
    }

    boolean hasKernels() {
        return !kernels.isEmpty();
    }
}
