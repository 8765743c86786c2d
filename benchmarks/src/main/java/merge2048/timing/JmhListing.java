package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Optional;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The help and the lists that JMH's own main class prints in place of a run. */
final class JmhListing {
    private JmhListing() {}

    /** Empty if the flags ask for a run. A profiler that cannot start is refused here, before any work is done. */
    static Optional<String> of(CommandLineOptions flags) throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        PrintStream usual = System.out;
        System.setOut(new PrintStream(text, true, UTF_8)); // JMH prints some of its lists nowhere else
        try {
            print(flags);
        } finally {
            System.setOut(usual);
        }
        return text.size() == 0 ? Optional.empty() : Optional.of(text.toString(UTF_8));
    }

    private static void print(CommandLineOptions flags) throws IOException {
        Runner runner = new Runner(flags, OutputFormatFactory.createFormatInstance(System.out, VerboseMode.NORMAL));
        if (flags.shouldHelp()) {
            flags.showHelp();
        } else if (flags.shouldList()) {
            runner.list();
        } else if (flags.shouldListWithParams()) {
            runner.listWithParams(flags);
        } else if (flags.shouldListProfilers()) {
            flags.listProfilers();
        } else if (flags.shouldListResultFormats()) {
            flags.listResultFormats();
        } else {
            flags.getProfilers()
                    .forEach(profiler -> ProfilerOptions.tryOut(profiler).ifPresent(System.out::print));
        }
    }
}
