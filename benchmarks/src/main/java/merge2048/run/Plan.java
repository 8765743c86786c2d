package merge2048.run;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.input.Contestants;
import merge2048.input.Guard;
import merge2048.input.Names;
import merge2048.input.Pool;
import merge2048.kernel.MergeKernel;
import merge2048.search.Search;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** What a run will time: for each job, the kernels that can take it. */
record Plan(List<List<Entry>> jobs) {
    static Plan of(JmhOptions options, Contestants contestants, Pool.@Nullable Own boards, Consumer<String> notes) {
        Set<BenchmarkListEntry> benchmarks = options.timed();
        Map<String, Collection<String>> given = options.params();
        Set<String> known = new TreeSet<>();
        benchmarks.forEach(benchmark -> known.addAll(benchmark.getParams().get().keySet()));
        for (String name : given.keySet()) {
            if (!known.contains(name)) {
                throw new BadInputException(
                        "unknown parameter '" + name + "'; choose from " + String.join(", ", known));
            }
            if (boards != null && List.of("size", "workload", "seed").contains(name)) {
                throw new BadInputException("-p " + name + " does not go with --boards, which gives the boards");
            }
        }
        List<List<Entry>> jobs = new ArrayList<>();
        Set<String> skipped = new LinkedHashSet<>();
        for (BenchmarkListEntry benchmark : benchmarks) {
            Map<String, List<String>> values = values(benchmark, given, contestants);
            if (boards != null) {
                values.put("workload", List.of(boards.workload()));
                values.put("size", boards.sizes().stream().map(String::valueOf).toList());
            }
            List<MergeKernel> kernels = contestants.named(values.getOrDefault("kernel", List.of()));
            values.remove("kernel");
            for (Map<String, String> job : product(values)) {
                List<MergeKernel> able = able(kernels, job, skipped);
                for (Mode mode : modes(options, benchmark)) {
                    jobs.add(able.stream()
                            .map(kernel ->
                                    new Entry(benchmark.getUsername(), mode, job, kernel.name(), kernel.width() > 1))
                            .toList());
                }
            }
        }
        jobs.removeIf(List::isEmpty);
        if (jobs.isEmpty()) {
            throw new BadInputException("nothing to time: " + String.join("; ", skipped));
        }
        skipped.forEach(reason -> notes.accept("skipped: " + reason));
        return new Plan(jobs);
    }

    List<Entry> entries() {
        return jobs.stream().flatMap(List::stream).toList();
    }

    /** Every entry once. A job's kernels run next to each other, so that they meet the same machine, in a new order. */
    List<Entry> round(Random random) {
        List<Entry> order = new ArrayList<>();
        for (List<Entry> job : jobs) {
            order.addAll(job);
            Collections.shuffle(order.subList(order.size() - job.size(), order.size()), random);
        }
        return order;
    }

    /** The kernel, and those parameters that differ within this plan. */
    String describe(Entry entry) {
        return entry.kernel()
                + entry.job().entrySet().stream()
                        .filter(param -> !jobs.stream()
                                .allMatch(job -> job.get(0).job().entrySet().contains(param)))
                        .map(param -> " " + param)
                        .collect(Collectors.joining());
    }

    /** A benchmark's parameters with the user's values in place of its own, checked and in their usual spelling. */
    static Map<String, List<String>> values(
            BenchmarkListEntry benchmark, Map<String, Collection<String>> given, Contestants contestants) {
        Map<String, List<String>> values = new TreeMap<>();
        benchmark.getParams().get().forEach((name, defaults) -> {
            List<String> asked = List.copyOf(given.getOrDefault(name, List.of(defaults)));
            if (asked.isEmpty()) {
                throw new BadInputException("-p " + name + " has no value");
            }
            values.put(
                    name,
                    name.equals("kernel")
                            ? contestants.named(asked).stream()
                                    .map(MergeKernel::name)
                                    .toList()
                            : asked.stream()
                                    .map(value -> checked(name, value))
                                    .distinct()
                                    .toList());
        });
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

    private static List<Map<String, String>> product(Map<String, List<String>> values) {
        List<Map<String, String>> jobs = List.of(Map.of());
        for (Map.Entry<String, List<String>> param : values.entrySet()) {
            jobs = jobs.stream()
                    .flatMap(job -> param.getValue().stream().map(value -> {
                        Map<String, String> longer = new TreeMap<>(job);
                        longer.put(param.getKey(), value);
                        return longer;
                    }))
                    .toList();
        }
        return jobs;
    }

    private static List<Mode> modes(JmhOptions options, BenchmarkListEntry benchmark) {
        Collection<Mode> asked = options.parsed().getBenchModes();
        if (asked.contains(Mode.All)) {
            return List.of(Mode.Throughput, Mode.AverageTime, Mode.SampleTime, Mode.SingleShotTime);
        }
        return asked.isEmpty()
                ? List.of(benchmark.getMode())
                : asked.stream().distinct().sorted().toList();
    }

    private static List<MergeKernel> able(List<MergeKernel> kernels, Map<String, String> job, Set<String> skipped) {
        int depth = Integer.parseInt(job.getOrDefault("depth", "0"));
        List<Board> pool = Pool.of(
                job.getOrDefault("workload", ""),
                Integer.parseInt(job.get("size")),
                Long.parseLong(job.get("seed")),
                depth);
        List<MergeKernel> able = new ArrayList<>();
        for (MergeKernel kernel : kernels) {
            Optional<String> refusal = pool.stream()
                    .flatMap(board ->
                            Guard.blame(kernel.name(), () -> kernel.refusal(board, Math.max(depth, 1))).stream())
                    .findFirst();
            refusal.ifPresentOrElse(
                    reason -> skipped.add("kernel " + kernel.name() + " " + reason), () -> able.add(kernel));
        }
        return able;
    }
}
