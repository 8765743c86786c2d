package merge2048.results.report;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import merge2048.kernel.Kernels;
import merge2048.results.Fact;
import merge2048.results.Result;
import merge2048.results.stats.Analysis;

/**
 * What a page must explain to someone who has never seen this project.
 *
 * @param operations what each of its benchmarks times
 * @param kernels the built-in kernels that it names
 */
record Legend(List<String> operations, List<Kernel> kernels, boolean hasVector) {
    record Kernel(String name, String idea) {}

    /** Empty for the results of other people's benchmarks. */
    static List<Legend> of(Analysis analysis) {
        List<Result> rows = analysis.runs().stream()
                .flatMap(file -> file.results().stream())
                .toList();
        List<String> operations = rows.stream()
                .filter(row -> row.job().ours().isPresent())
                .map(row -> "In " + row.job().shortName() + ", one operation is "
                        + row.job().ours().orElseThrow().operation() + ".")
                .distinct()
                .toList();
        Set<String> names = rows.stream()
                .filter(row -> row.fact(Fact.KERNEL_HASH).isEmpty())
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
