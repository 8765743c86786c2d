package merge2048.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.input.Names;
import merge2048.results.Job;
import merge2048.results.Mode;
import merge2048.search.Search;
import merge2048.usercode.KernelSpec;
import merge2048.usercode.Roster;
import merge2048.usercode.program.Program;
import org.jspecify.annotations.Nullable;

/**
 * What the user asked to have timed.
 *
 * @param params every {@code -p}
 * @param modes empty for each benchmark's own
 * @param scaling JMH's {@code -bs} and {@code -opi} as parameters of the job, unless they are 1
 */
public record Selection(
        List<BenchmarkSpec> benchmarks,
        Map<String, List<String>> params,
        List<Mode> modes,
        int threads,
        Map<String, String> scaling) {

    /** The kernels that {@code -p kernel} names, or else all. */
    public List<KernelSpec> kernels(Roster roster) {
        return roster.named(given(Job.KERNEL, List.of(Roster.ALL)));
    }

    /** The programs that {@code -p kernel} names, or else all. */
    public List<Program> programs(List<Program> all) {
        return given(Job.KERNEL, List.of(Roster.ALL)).stream()
                .flatMap(name -> name.equals(Roster.ALL)
                        ? all.stream()
                        : Stream.of(Names.pick("program", name, all, Program::name)))
                .distinct()
                .toList();
    }

    /** Every combination of the parameters, for each benchmark and mode. */
    public List<Task> tasks(List<KernelSpec> kernels, @Nullable OwnBoards boards) {
        checkNames(boards != null);
        List<Task> tasks = new ArrayList<>();
        for (BenchmarkSpec benchmark : benchmarks) {
            Map<String, List<String>> values = values(benchmark, kernels);
            values.remove(Job.KERNEL);
            boolean takesBoards = values.containsKey("workload");
            if (boards != null && takesBoards) {
                values.put("workload", List.of(boards.workload()));
                values.put(
                        "size",
                        boards.pools().keySet().stream().map(String::valueOf).toList());
            }
            for (Map<String, String> combination : combinations(values)) {
                Pool pool = pool(combination, takesBoards ? boards : null);
                combination.putAll(scaling);
                for (Mode mode : modes.isEmpty() || !benchmark.timesWarmCode() ? List.of(benchmark.mode()) : modes) {
                    tasks.add(new Task(benchmark, new Job(benchmark.name(), mode, threads, combination), pool));
                }
            }
        }
        return tasks;
    }

    /** JMH would pass over a misspelt name in silence. */
    private void checkNames(boolean withBoards) {
        Set<String> known = new TreeSet<>();
        benchmarks.forEach(benchmark -> known.addAll(benchmark.params().keySet()));
        if (withBoards && !known.contains("workload")) {
            throw new BadInputException("--boards does not go with a benchmark that plays its own games");
        }
        for (String name : params.keySet()) {
            if (!known.contains(name)) {
                throw new BadInputException(
                        "unknown parameter '" + name + "'; choose from " + String.join(", ", known));
            }
            if (withBoards && List.of("size", "workload", "seed").contains(name)) {
                throw new BadInputException("-p " + name + " does not go with --boards, which gives the boards");
            }
        }
    }

    /** A benchmark's parameters with the user's values in place of its own, checked and in their usual spelling. */
    public Map<String, List<String>> values(BenchmarkSpec benchmark, List<KernelSpec> kernels) {
        Map<String, List<String>> values = new TreeMap<>();
        benchmark
                .params()
                .forEach((name, defaults) -> values.put(
                        name,
                        name.equals(Job.KERNEL)
                                ? kernels.stream().map(KernelSpec::name).toList()
                                : given(name, name.equals("size") ? sizesFor(kernels, defaults) : defaults).stream()
                                        .map(value -> checked(name, value))
                                        .distinct()
                                        .toList()));
        return values;
    }

    /** A user's kernel that declares its smallest size is timed as near to the default size as it can be. */
    private static List<String> sizesFor(List<KernelSpec> kernels, List<String> defaults) {
        int usual = Integer.parseInt(defaults.get(0));
        List<String> sizes = kernels.stream()
                .filter(KernelSpec::isUsers)
                .map(kernel ->
                        kernel.minSize() > 1 ? Math.max(kernel.minSize(), Math.min(usual, kernel.maxSize())) : usual)
                .map(String::valueOf)
                .toList();
        return sizes.isEmpty() ? defaults : sizes;
    }

    private List<String> given(String name, List<String> otherwise) {
        List<String> values = params.getOrDefault(name, otherwise);
        if (values.isEmpty()) {
            throw new BadInputException("-p " + name + " has no value");
        }
        return values;
    }

    private static String checked(String name, String value) {
        return switch (name) {
            case "workload" -> Names.workload(value).toString();
            case "search" -> Names.search(value).toString();
            case "size" -> number(name, value, 1, Board.MAX_SIZE);
            case "depth" -> number(name, value, 0, Search.MAX_DEPTH);
            default -> number(name, value, Long.MIN_VALUE, Long.MAX_VALUE);
        };
    }

    private static String number(String name, String value, long least, long most) {
        try {
            long number = Long.parseLong(value);
            if (number < least || number > most) {
                throw new BadInputException("-p " + name + "=" + value + " is not in " + least + " to " + most);
            }
            return Long.toString(number);
        } catch (NumberFormatException e) {
            throw new BadInputException("-p " + name + "=" + value + " is not a whole number");
        }
    }

    private static List<Map<String, String>> combinations(Map<String, List<String>> values) {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, List<String>> param : values.entrySet()) {
            combinations = combinations.stream()
                    .flatMap(combination -> param.getValue().stream().map(value -> {
                        Map<String, String> longer = new TreeMap<>(combination);
                        longer.put(param.getKey(), value);
                        return longer;
                    }))
                    .toList();
        }
        return combinations;
    }

    private static Pool pool(Map<String, String> params, @Nullable OwnBoards boards) {
        int size = Integer.parseInt(params.get("size"));
        if (boards != null) {
            return Objects.requireNonNull(boards.pools().get(size));
        }
        long seed = Long.parseLong(params.get("seed"));
        String workload = params.get("workload");
        return workload == null
                ? Pool.of(Workload.PLAYED, size, seed, Search.MAX_DEPTH) // a few boards, only to check the kernel on
                : Pool.of(Names.workload(workload), size, seed, Integer.parseInt(params.getOrDefault("depth", "0")));
    }
}
