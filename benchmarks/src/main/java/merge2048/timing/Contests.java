package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static merge2048.results.OurBenchmark.COLD;
import static merge2048.results.OurBenchmark.PROGRAM;
import static merge2048.results.OurBenchmark.SEARCH;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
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
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.Options;

/** Works out a run's jobs from its benchmarks and parameters, and refuses any unknown name. They have no contestants yet. */
record Contests(Request request, List<KernelSpec> kernels) {
    /** Every combination of the parameters, for each benchmark. {@code own} has the boards of {@code --boards}. */
    List<Contest> all(List<Board> own) {
        List<BenchmarkListEntry> benchmarks = benchmarks();
        checkNames(benchmarks, !own.isEmpty());
        Map<Integer, List<Board>> ownBySize = own.stream().collect(groupingBy(Board::size, TreeMap::new, toList()));
        Options user = request.jmh().parsed();
        List<Contest> contests = new ArrayList<>();
        for (BenchmarkListEntry entry : benchmarks) {
            Map<String, Collection<?>> values = new TreeMap<>(values(entry));
            boolean takesOwn = !own.isEmpty() && values.containsKey("workload");
            if (takesOwn) { // a hash names them, so that results for other boards are never mixed in
                Stream<String> texts = own.stream().map(Board::toString);
                values.put("workload", List.of("boards-" + ContentHash.of(texts.map(text -> text.getBytes(UTF_8)))));
                values.put("size", ownBySize.keySet());
            }
            List<Job> jobs = List.of(new Job(entry.getUsername(), entry.getMode(), 1, Map.of()));
            for (Map.Entry<String, Collection<?>> param : values.entrySet()) {
                jobs = jobs.stream()
                        .flatMap(job -> param.getValue().stream().map(value -> job.with(param.getKey(), "" + value)))
                        .toList();
            }
            Unit unit = Unit.of(user.getTimeUnit().orElse(entry.getTimeUnit().get()));
            int operations = entry.getOperationsPerInvocation().orElse(1);
            for (Job job : jobs) {
                List<Board> ofSize = takesOwn ? ownBySize.get(job.number("size", 1)) : null;
                Boards boards = ofSize == null ? drawn(job) : Boards.Listed.of(ofSize);
                contests.add(new Contest(job, unit, operations, boards, Pace.of(job, request), List.of()));
            }
        }
        return contests;
    }

    /** What the patterns pick, or else the default benchmark, or with that excluded the other warm ones. */
    private List<BenchmarkListEntry> benchmarks() {
        JmhFlags jmh = request.jmh();
        List<String> patterns = jmh.parsed().getIncludes();
        OurBenchmark usual = !request.programs().isEmpty() ? PROGRAM : request.cold() ? COLD : SEARCH;
        if (usual != SEARCH && !patterns.isEmpty()) {
            throw new BadInputException((usual == COLD ? "--cold" : "--program")
                    + " is a benchmark of its own, and does not go with '" + patterns.get(0) + "'");
        }
        List<BenchmarkListEntry> found = jmh.find(patterns.isEmpty() ? List.of(usual.fullName()) : patterns);
        found.removeIf(entry -> entry.getUsername().equals(PROGRAM.fullName()) && usual != PROGRAM);
        if (found.isEmpty() && patterns.isEmpty() && usual == SEARCH) {
            found.addAll(jmh.find(List.of(OurBenchmark.MOVE.fullName(), OurBenchmark.PLAYOUT.fullName())));
        }
        if (found.isEmpty() && !jmh.parsed().getExcludes().isEmpty()) {
            throw new BadInputException("no benchmark is left after -e");
        }
        if (found.isEmpty()) {
            throw new BadInputException("no benchmark or command matches '" + String.join("' or '", patterns)
                    + "'; -l lists the benchmarks, and --help the commands, which come before any option");
        }
        if (!jmh.forks() && found.stream().anyMatch(entry -> entry.getUsername().equals(COLD.fullName()))) {
            throw new BadInputException("a cold search needs a new JVM, and -f 0 starts none");
        }
        return found;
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
                throw Names.unknown("parameter", name, known.stream());
            }
            if (withBoards && List.of("size", "workload", "seed").contains(name)) {
                throw new BadInputException("-p " + name + " does not go with --boards, which gives the boards");
            }
        }
    }

    /** A benchmark's parameters with the user's values in place of its own, checked and in their usual spelling. */
    private Map<String, List<String>> values(BenchmarkListEntry benchmark) {
        Map<String, List<String>> values = new TreeMap<>();
        benchmark.getParams().get().forEach((name, defaults) -> values.put(name, List.of(defaults)));
        values.computeIfPresent("size", (name, usual) -> sizes(Integer.parseInt(usual.get(0))));
        values.remove(Job.KERNEL);
        values.replaceAll((name, defaults) -> request.jmh().params().getOrDefault(name, defaults).stream()
                .map(value -> checked(name, value))
                .distinct()
                .toList());
        return values;
    }

    /** A user's kernel that declares its smallest size is timed as near to the default size as it can be. */
    private List<String> sizes(int usual) {
        List<String> sizes = kernels.stream()
                .filter(KernelSpec::isUsers)
                .map(one -> one.minSize() > 1 ? Math.max(one.minSize(), Math.min(usual, one.maxSize())) : usual)
                .map(String::valueOf)
                .toList();
        return sizes.isEmpty() ? List.of(String.valueOf(usual)) : sizes;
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

    /** A benchmark that plays its own games gets a few boards, only to check the kernels on. */
    private static Boards drawn(Job job) {
        boolean ownGames = job.param("workload").isEmpty();
        int depth = ownGames ? Search.MAX_DEPTH : job.number("depth", 0);
        Workload workload = ownGames ? Workload.PLAYED : Names.workload(job.param("workload"));
        return Boards.Drawn.forDepth(workload, job.number("size", 1), Long.parseLong(job.param("seed")), depth);
    }
}
