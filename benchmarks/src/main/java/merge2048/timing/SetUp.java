package merge2048.timing;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import merge2048.privacy.SecretFlags;
import merge2048.process.JavaRuntime;
import merge2048.process.JvmFacts;
import merge2048.process.Machine;
import merge2048.results.Fact;
import merge2048.results.Run;
import merge2048.usercode.ContentHash;
import org.jspecify.annotations.Nullable;

/**
 * When and on what a run takes place, as its results record it.
 *
 * @param date when the run began, in UTC
 * @param facts those that all contestants on a runtime share
 */
record SetUp(String date, Map<JavaRuntime, Map<Fact, String>> facts) {
    /** A continued run keeps its first date, which is also the salt of the hash of its hidden flags. */
    static SetUp of(List<JavaRuntime> runtimes, @Nullable Run continued) throws IOException {
        String now = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        String date = continued == null ? now : continued.history().date();
        Map<JavaRuntime, Map<Fact, String>> facts = new HashMap<>();
        for (JavaRuntime runtime : runtimes) {
            facts.put(runtime, factsOf(runtime.facts(), date));
        }
        return new SetUp(date, facts);
    }

    private static Map<Fact, String> factsOf(JvmFacts jvm, String date) throws IOException {
        Map<Fact, String> facts = new HashMap<>();
        facts.put(Fact.CPU, Machine.cpu() + ", " + Runtime.getRuntime().availableProcessors() + " CPUs");
        facts.put(Fact.OS, System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        facts.put(Fact.LIBRARY_HASH, ContentHash.ofLibrary());
        facts.put(Fact.JDK, jvm.jdk());
        facts.put(Fact.FLAGS_HASH, SecretFlags.hashOfHidden(jvm.flags(), date));
        facts.put(Fact.VECTOR_BITS, jvm.hasVectorModule() ? String.valueOf(jvm.vectorBits()) : "none");
        facts.put(Fact.JIT, jvm.optimises() ? "optimising" : "limited");
        return facts;
    }
}
