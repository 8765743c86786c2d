package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import merge2048.board.BadInputException;
import merge2048.board.Board;
import merge2048.board.Workload;
import merge2048.harness.Boards;
import merge2048.input.Names;
import merge2048.results.Job;
import merge2048.results.OurBenchmark;
import merge2048.results.Unit;
import merge2048.search.Search;
import merge2048.usercode.ContentHash;
import merge2048.usercode.KernelSpec;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Works out a run's jobs from its benchmarks and parameters, and refuses any unknown name. They have no contestants yet. */
record Contests(Request request, List<KernelSpec> kernels) {
    /** The user's boards of one size. They are named by a hash, so that results for other boards are never mixed in. */
    record OwnBoards(String workload, SortedMap<String, Boards> bySize) {
        static OwnBoards of(Iterator<Board> boards) {
            ContentHash hash = new ContentHash();
            Map<Integer, List<Board>> lists = new HashMap<>();
            boards.forEachRemaining(board -> {
                hash.add(board.toString().getBytes(UTF_8));
                lists.computeIfAbsent(board.size(), size -> new ArrayList<>()).add(board);
            });
            SortedMap<String, Boards> bySize = new TreeMap<>(Comparator.comparing(Integer::valueOf));
            lists.forEach((size, list) -> bySize.put(size.toString(), Boards.Listed.of(list)));
            return new OwnBoards("boards-" + hash.finish(), bySize);
        }
    }

    /** Every combination of the parameters, for each benchmark. */
    List<Contest> all(@Nullable OwnBoards own) {
        List<BenchmarkListEntry> benchmarks = benchmarks();
        checkNames(benchmarks, own != null);
        List<Contest> contests = new ArrayList<>();
        for (BenchmarkListEntry entry : benchmarks) {
            Map<String, List<String>> values = values(entry);
            boolean takesOwn = own != null && values.containsKey("workload");
            if (own != null && takesOwn) {
                values.put("workload", List.of(own.workload));
                values.put("size", List.copyOf(own.bySize.keySet()));
            }
            for (Map<String, String> params : combinations(values)) {
                Job job = new Job(entry.getUsername(), entry.getMode(), 1, params);
                Boards boards =
                        own != null && takesOwn ? requireNonNull(own.bySize.get(job.param("size"))) : drawn(job);
                Unit unit = Unit.of(request.jmh()
                        .parsed()
                        .getTimeUnit()
                        .orElse(entry.getTimeUnit().get()));
                int operations = entry.getOperationsPerInvocation().orElse(1);
                contests.add(new Contest(job, ours(entry), unit, operations, boards, Pace.of(job, request), List.of()));
            }
        }
        return contests;
    }

    /** What the patterns pick, or else the default benchmark, or with that excluded the other warm ones. */
    private List<BenchmarkListEntry> benchmarks() {
        JmhFlags jmh = request.jmh();
        List<String> patterns = jmh.parsed().getIncludes();
        boolean programs = !request.programs().isEmpty();
        if ((request.cold() || programs) && !patterns.isEmpty()) {
            throw new BadInputException((programs ? "--program" : "--cold")
                    + " is a benchmark of its own, and does not go with '" + patterns.get(0) + "'");
        }
        OurBenchmark usual = programs ? OurBenchmark.PROGRAM : request.cold() ? OurBenchmark.COLD : OurBenchmark.SEARCH;
        List<BenchmarkListEntry> found =
                new ArrayList<>(jmh.find(patterns.isEmpty() ? List.of(usual.fullName()) : patterns));
        found.removeIf(entry -> ours(entry) == OurBenchmark.PROGRAM && !programs);
        if (found.isEmpty() && patterns.isEmpty() && usual == OurBenchmark.SEARCH) {
            found.addAll(jmh.find(List.of(OurBenchmark.MOVE.fullName(), OurBenchmark.PLAYOUT.fullName())));
        }
        // A first call is of another kind, so a pattern such as ".*" does not bring it along. One for it alone does.
        boolean cold = request.cold()
                || patterns.stream()
                        .anyMatch(pattern -> jmh.find(List.of(pattern)).stream()
                                .noneMatch(entry -> ours(entry).kind() == OurBenchmark.Kind.WARM));
        found.removeIf(entry -> ours(entry) == OurBenchmark.COLD && !cold);
        if (found.isEmpty()) {
            throw new BadInputException(
                    jmh.parsed().getExcludes().isEmpty()
                            ? "no benchmark or command matches '" + String.join("' or '", patterns)
                                    + "'; choose from SearchBenchmark, MoveBenchmark, PlayoutBenchmark, compare, solve, move, verify, kernels, boards"
                            : "no benchmark is left after -e "
                                    + String.join(",", jmh.parsed().getExcludes()));
        }
        if (cold && !jmh.forks()) {
            throw new BadInputException("a cold search needs a new JVM, and -f 0 starts none");
        }
        return found;
    }

    private static OurBenchmark ours(BenchmarkListEntry entry) {
        return OurBenchmark.named(entry.getUsername()).orElseThrow();
    }

    /** JMH would pass over a misspelt name in silence. */
    private void checkNames(List<BenchmarkListEntry> benchmarks, boolean withBoards) {
        Set<String> known = new TreeSet<>();
        benchmarks.forEach(benchmark -> known.addAll(benchmark.getParams().get().keySet()));
        if (withBoards && !known.contains("workload")) {
            throw new BadInputException("--boards does not go with a benchmark that plays its own games");
        }
        for (String name : request.jmh().params().keySet()) {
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
    private Map<String, List<String>> values(BenchmarkListEntry benchmark) {
        Map<String, List<String>> values = new TreeMap<>();
        benchmark
                .getParams()
                .get()
                .forEach((name, defaults) ->
                        values.put(name, name.equals("size") ? sizes(defaults[0]) : List.of(defaults)));
        values.remove(Job.KERNEL);
        values.replaceAll((name, defaults) -> request.jmh().params().getOrDefault(name, defaults).stream()
                .map(value -> checked(name, value))
                .distinct()
                .toList());
        return values;
    }

    /** A user's kernel that declares its smallest size is timed as near to the default size as it can be. */
    private List<String> sizes(String byDefault) {
        int usual = Integer.parseInt(byDefault);
        List<String> sizes = kernels.stream()
                .filter(KernelSpec::isUsers)
                .map(kernel ->
                        kernel.minSize() > 1 ? Math.max(kernel.minSize(), Math.min(usual, kernel.maxSize())) : usual)
                .map(String::valueOf)
                .toList();
        return sizes.isEmpty() ? List.of(byDefault) : sizes;
    }

    private static String checked(String name, String value) {
        try {
            return switch (name) {
                case "workload" -> Names.workload(value).toString();
                case "search" -> Names.search(value).toString();
                case "size" -> "" + Names.within("-p size=", Integer.parseInt(value), 1, Board.MAX_SIZE);
                case "depth" -> "" + Names.within("-p depth=", Integer.parseInt(value), 0, Search.MAX_DEPTH);
                default -> "" + Long.parseLong(value);
            };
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

    /** A benchmark that plays its own games gets a few boards, only to check the kernels on. */
    private static Boards drawn(Job job) {
        boolean ownGames = job.param("workload").isEmpty();
        int depth = ownGames ? Search.MAX_DEPTH : Integer.parseInt(job.params().getOrDefault("depth", "0"));
        Workload workload = ownGames ? Workload.PLAYED : Names.workload(job.param("workload"));
        return Boards.Drawn.forDepth(
                workload, Integer.parseInt(job.param("size")), Long.parseLong(job.param("seed")), depth);
    }
}
