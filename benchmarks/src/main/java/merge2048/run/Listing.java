package merge2048.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import merge2048.input.Contestants;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** JMH's {@code -h} and {@code -l…} flags, which print something in place of a run. */
final class Listing {
    private Listing() {}

    static boolean isAskedFor(CommandLineOptions options) {
        return options.shouldHelp()
                || options.shouldList()
                || options.shouldListWithParams()
                || options.shouldListProfilers()
                || options.shouldListResultFormats();
    }

    static void print(JmhOptions options, Contestants contestants) throws IOException {
        CommandLineOptions parsed = options.parsed();
        if (parsed.shouldHelp()) {
            parsed.showHelp();
        } else if (parsed.shouldListProfilers()) {
            parsed.listProfilers();
        } else if (parsed.shouldListResultFormats()) {
            parsed.listResultFormats();
        } else {
            System.out.println("Benchmarks: ");
            for (BenchmarkListEntry benchmark : options.benchmarks(".*")) {
                System.out.println(benchmark.getUsername());
                if (parsed.shouldListWithParams()) {
                    Map<String, List<String>> values = Plan.values(benchmark, options.params(), contestants);
                    values.forEach((name, all) ->
                            System.out.println("  param \"" + name + "\" = {" + String.join(", ", all) + "}"));
                }
            }
        }
    }
}
