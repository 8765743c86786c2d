package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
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
import merge2048.harness.Rating;
import merge2048.input.Choices;
import merge2048.results.Job;
import merge2048.results.Unit;
import merge2048.search.Search;
import merge2048.usercode.Code;
import merge2048.usercode.ContentHash;
import merge2048.usercode.kernels.KernelSpec;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/** Every combination of the parameters' values, for each benchmark of a run. Any unknown name or value is refused. */
record ParameterGrid(Request request, List<? extends Code> lineup) {
    /** One for each combination. They have no contestants yet. */
    List<Contest> contests() {
        List<BenchmarkListEntry> benchmarks = BenchmarkChoice.of(request);
        checkNames(benchmarks, !request.boards().isEmpty());
        List<Contest> contests = new ArrayList<>();
        for (BenchmarkListEntry entry : benchmarks) {
            Unit unit =
                    Unit.of(request.jmh().timeUnit().orElse(entry.getTimeUnit().get()));
            int operations = entry.getOperationsPerInvocation().orElse(1);
            for (Job job : jobs(entry)) {
                contests.add(new Contest(
                        job,
                        unit,
                        operations,
                        boards(job),
                        PaceChoice.of(job, request),
                        PaceChoice.timeout(job, request.jmh()),
                        List.of()));
            }
        }
        return contests;
    }

    private List<Job> jobs(BenchmarkListEntry entry) {
        Map<String, List<String>> values = values(entry);
        if (!request.boards().isEmpty() && values.containsKey("workload")) {
            // A hash names the user's boards, so that results for other boards are never mixed in.
            Stream<byte[]> texts =
                    request.boards().stream().map(board -> board.toString().getBytes(UTF_8));
            values.put("workload", List.of("boards-" + ContentHash.of(texts)));
            Stream<Integer> sizes =
                    request.boards().stream().map(Board::size).distinct().sorted();
            values.put("size", sizes.map(String::valueOf).toList());
        }
        List<Job> jobs = List.of(new Job(entry.getUsername(), entry.getMode(), 1, Map.of()));
        for (Map.Entry<String, List<String>> param : values.entrySet()) {
            jobs = jobs.stream()
                    .flatMap(job -> param.getValue().stream().map(value -> job.with(param.getKey(), value)))
                    .toList();
        }
        return jobs;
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
                throw Choices.unknown("parameter", name, known.stream());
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
        List<String> sizes = new ArrayList<>();
        for (Code code : lineup) {
            if (code instanceof KernelSpec kernel && !kernel.isBuiltIn()) {
                int nearest = Math.max(
                        kernel.sizes().min(), Math.min(usual, kernel.sizes().max()));
                sizes.add(String.valueOf(kernel.sizes().min() > 1 ? nearest : usual));
            }
        }
        return sizes.isEmpty() ? List.of(String.valueOf(usual)) : sizes;
    }

    private static String checked(String name, String value) {
        try {
            return switch (name) {
                case "workload" -> Choices.workload(value).toString();
                case "search" -> Choices.search(value).toString();
                case "rating" -> Choices.pick(name, value, Rating.values()).toString();
                case "size" -> "" + Choices.within("-p size=", Integer.parseInt(value), 1, Board.MAX_SIZE);
                case "depth" -> "" + Choices.within("-p depth=", Integer.parseInt(value), 0, Search.MAX_DEPTH);
                default -> "" + Long.parseLong(value);
            };
        } catch (NumberFormatException e) {
            throw new BadInputException("-p " + name + "=" + value + " is not a whole number");
        }
    }

    private Boards boards(Job job) {
        int size = job.number("size", 1);
        long seed = Long.parseLong(job.param("seed"));
        if (job.param("workload").isEmpty()) {
            // It plays its own games, and needs a few boards only to check the kernels on.
            return Boards.Drawn.forDepth(Workload.PLAYED, size, seed, Search.MAX_DEPTH);
        }
        if (request.boards().isEmpty()) {
            return Boards.Drawn.forDepth(Choices.workload(job.param("workload")), size, seed, job.number("depth", 0));
        }
        List<Board> ofSize =
                request.boards().stream().filter(board -> board.size() == size).toList();
        return Boards.Given.of(ofSize).inSamplesOf(SampleSize.of(ofSize, job));
    }
}
