package merge2048.timing;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import org.openjdk.jmh.profile.AsyncProfiler;
import org.openjdk.jmh.profile.JavaFlightRecorderProfiler;
import org.openjdk.jmh.profile.Profiler;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.options.ProfilerConfig;

/** Tries out the profilers of {@code -prof}, and adapts their options so that their files are safe to keep and share. */
final class ProfilerOptions {
    /** The events of a flight recording that hold environment variables, properties or command lines. */
    private static final List<String> EVENTS_WITH_SECRETS = List.of(
            "InitialEnvironmentVariable",
            "InitialSystemProperty",
            "InitialSecurityProperty",
            "JVMInformation",
            "StringFlag",
            "SystemProcess",
            "ProcessStart",
            "JavaAgent",
            "NativeAgent");

    private ProfilerOptions() {}

    /** Returns JMH's help if that is what the profiler's options ask for, and refuses a profiler that cannot start. */
    static Optional<String> tryOut(ProfilerConfig config) {
        try {
            ProfilerFactory.getProfilerOrException(config);
            return Optional.empty();
        } catch (ProfilerException e) {
            String name = config.getKlass();
            String said = String.valueOf(e.getMessage());
            if (e.getCause() instanceof ClassNotFoundException) {
                throw new BadInputException("unknown profiler '" + name + "'; -lprof lists those that work");
            }
            if (options(config).containsKey("help")) {
                return Optional.of(said);
            }
            String hint = config.getOpts().isEmpty()
                    ? "-lprof lists those that work"
                    : "-prof " + name + ":help lists its options";
            throw new BadInputException(
                    "-prof " + name + ": " + said.lines().findFirst().orElse("") + "; " + hint);
        }
    }

    /** Keeps secrets out of a flight recording, and gives a runtime that has a name a folder of that name. */
    static ProfilerConfig adapt(ProfilerConfig config, String runtime) {
        Profiler profiler;
        try {
            profiler = ProfilerFactory.getProfilerOrException(config);
        } catch (ProfilerException e) {
            return config; // JMH will say so
        }
        Map<String, String> options = options(config);
        if (profiler instanceof JavaFlightRecorderProfiler) {
            // JMH hands this value to jcmd's JFR.start, which takes the settings of events after the name.
            String off = EVENTS_WITH_SECRETS.stream()
                    .map(event -> " +jdk." + event + "#enabled=false")
                    .collect(joining());
            options.put("configName", options.getOrDefault("configName", "profile") + off);
        }
        if (!runtime.isEmpty()) {
            for (String option : folderOptions(profiler, options.keySet())) {
                File folder = new File(options.getOrDefault(option, "."), runtime);
                folder.mkdirs();
                options.put(option, folder.getPath());
            }
        }
        if (options.equals(options(config))) {
            return config;
        }
        Stream<String> each = options.entrySet().stream()
                .map(option ->
                        option.getValue().isEmpty() ? option.getKey() : option.getKey() + "=" + option.getValue());
        return new ProfilerConfig(config.getKlass(), each.collect(joining(";")));
    }

    /** The options that name the folders of a profiler's files. For perfasm's {@code saveLog}, that is {@code saveLogTo}. */
    private static List<String> folderOptions(Profiler profiler, Set<String> given) {
        if (profiler instanceof JavaFlightRecorderProfiler || profiler instanceof AsyncProfiler) {
            return List.of("dir");
        }
        return Stream.of("savePerf", "savePerfBin", "saveLog")
                .filter(given::contains)
                .map(option -> option + "To")
                .toList();
    }

    /** Reads options such as {@code dir=out;verbose}. */
    private static Map<String, String> options(ProfilerConfig config) {
        Map<String, String> options = new LinkedHashMap<>();
        for (String option : config.getOpts().split(";", -1)) {
            String[] nameAndValue = option.split("=", 2);
            options.put(nameAndValue[0], nameAndValue.length > 1 ? nameAndValue[1] : "");
        }
        options.remove("");
        return options;
    }
}
