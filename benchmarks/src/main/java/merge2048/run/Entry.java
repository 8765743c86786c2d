package merge2048.run;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Mode;

/** One row to be: a kernel on a job. It gets one fork in each round. A wide kernel moves boards in batches. */
record Entry(String benchmark, Mode mode, Map<String, String> job, String kernel, boolean wide) {
    SortedMap<String, String> params() {
        SortedMap<String, String> params = new TreeMap<>(job);
        params.put("kernel", kernel);
        return params;
    }

    int size() {
        return Integer.parseInt(job.get("size"));
    }

    int depth() {
        return Integer.parseInt(job.getOrDefault("depth", "0"));
    }
}
