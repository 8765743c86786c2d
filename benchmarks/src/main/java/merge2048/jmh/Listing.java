package merge2048.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import merge2048.plan.BenchmarkSpec;
import merge2048.plan.Selection;
import merge2048.usercode.Roster;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** JMH's {@code -h} and {@code -l…} flags, which print something in place of a run. */
public final class Listing {
    private Listing() {}

    public static boolean isAskedFor(JmhOptions options) {
        CommandLineOptions jmh = options.parsed();
        return jmh.shouldHelp()
                || jmh.shouldList()
                || jmh.shouldListWithParams()
                || jmh.shouldListProfilers()
                || jmh.shouldListResultFormats();
    }

    public static String text(JmhOptions options, Selection selection, Roster roster) throws IOException {
        CommandLineOptions jmh = options.parsed();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        System.setOut(new PrintStream(text, true, UTF_8)); // JMH prints its lists nowhere else
        if (jmh.shouldHelp()) {
            jmh.showHelp();
        } else if (jmh.shouldListProfilers()) {
            jmh.listProfilers();
        } else if (jmh.shouldListResultFormats()) {
            jmh.listResultFormats();
        } else {
            System.out.println("Benchmarks: ");
            for (BenchmarkSpec benchmark : selection.benchmarks()) {
                System.out.println(benchmark.name());
                if (jmh.shouldListWithParams()) {
                    selection
                            .values(benchmark, selection.kernels(roster))
                            .forEach((name, all) ->
                                    System.out.println("  param \"" + name + "\" = {" + String.join(", ", all) + "}"));
                }
            }
        }
        return text.toString(UTF_8);
    }
}
