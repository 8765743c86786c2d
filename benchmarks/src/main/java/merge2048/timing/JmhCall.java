package merge2048.timing;

import java.util.List;
import merge2048.board.BadInputException;
import merge2048.input.Failure;
import merge2048.process.ChildJvm;
import merge2048.process.Jvm;
import merge2048.results.Job;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.ProfilersFailedException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Optional;

/**
 * One run of JMH itself, in a JVM of its own: the user's flags, for some kernels on one job. With {@code -f 0}, that JVM is
 * also the one that runs them.
 */
record JmhCall(List<String> args, Job job, List<String> kernels, Jvm forks) implements ChildJvm<List<RunResult>> {
    @Override
    public List<RunResult> run() {
        try {
            Options options = JmhHost.select(job, kernels, forks)
                    .parent(new UsersFlags(args))
                    .build();
            VerboseMode detail = options.verbosity().orElse(VerboseMode.NORMAL);
            return List.copyOf(new Runner(options, OutputFormatFactory.createFormatInstance(System.err, detail)).run());
        } catch (ProfilersFailedException e) {
            throw new BadInputException("a profiler cannot start; -lprof lists those that work");
        } catch (CommandLineOptionException | RunnerException e) {
            throw new Failure("JMH has stopped: " + e.getMessage());
        }
    }

    /** Without those that choose the benchmarks and the result file: a child of these options could not take them back. */
    private static final class UsersFlags extends CommandLineOptions {
        UsersFlags(List<String> args) throws CommandLineOptionException {
            super(args.toArray(String[]::new));
        }

        @Override
        public List<String> getIncludes() {
            return List.of();
        }

        @Override
        public Optional<String> getResult() {
            return Optional.none();
        }

        @Override
        public Optional<ResultFormatType> getResultFormat() {
            return Optional.none();
        }
    }
}
