package merge2048.run;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.util.Optional;

/**
 * The user's options, narrowed to one fork of one entry. A subclass, because a child of OptionsBuilder can only add to
 * its parent's patterns, and would write the parent's result file after every fork.
 */
@SuppressWarnings("serial") // JMH sends options to the fork; the collections here are the JDK's serializable ones
final class ForkOptions extends CommandLineOptions {
    private static final long serialVersionUID = 1;

    private final String benchmark;
    private final Mode mode;
    private final Map<String, String> params;
    private final List<String> flags;
    private final boolean wide;
    private final boolean quick;
    private final boolean firstRound;

    ForkOptions(JmhOptions user, Entry entry, Jvm jvm, boolean quick, boolean firstRound)
            throws CommandLineOptionException {
        super(user.args().toArray(String[]::new));
        benchmark = entry.benchmark();
        mode = entry.mode();
        params = entry.params();
        wide = entry.wide();
        flags = jvm.flags();
        this.quick = quick;
        this.firstRound = firstRound;
    }

    @Override
    public List<String> getIncludes() {
        return List.of(Pattern.quote(benchmark));
    }

    @Override
    public Collection<Mode> getBenchModes() {
        return List.of(mode);
    }

    @Override
    public Optional<Collection<String>> getParameter(String name) {
        return params.containsKey(name) ? Optional.of(List.of(params.get(name))) : super.getParameter(name);
    }

    @Override
    public Optional<Integer> getForkCount() {
        return Optional.of(Math.min(super.getForkCount().orElse(1), 1));
    }

    @Override
    public Optional<Integer> getWarmupForkCount() {
        return firstRound ? super.getWarmupForkCount() : Optional.of(0);
    }

    @Override
    public Optional<Collection<String>> getJvmArgs() {
        return Optional.of(flags);
    }

    @Override
    public Optional<Collection<String>> getJvmArgsPrepend() {
        return Optional.of(List.of());
    }

    @Override
    public Optional<Collection<String>> getJvmArgsAppend() {
        return Optional.of(List.of());
    }

    @Override
    public Optional<String> getResult() {
        return Optional.none();
    }

    @Override
    public Optional<ResultFormatType> getResultFormat() {
        return Optional.none();
    }

    /** Without this, JMH swallows the cause of a failure. */
    @Override
    public Optional<Boolean> shouldFailOnError() {
        return Optional.of(true);
    }

    /** Batch kernels take the JIT several times as long: the Vector API is slow for most of its first second. */
    @Override
    public Optional<Integer> getWarmupIterations() {
        Optional<Integer> asked = super.getWarmupIterations();
        return wide ? asked.orAnother(Optional.of(quick ? 6 : 8)) : ifQuick(asked, 2);
    }

    @Override
    public Optional<TimeValue> getWarmupTime() {
        return ifQuick(super.getWarmupTime(), TimeValue.milliseconds(200));
    }

    @Override
    public Optional<Integer> getMeasurementIterations() {
        return ifQuick(super.getMeasurementIterations(), 3);
    }

    @Override
    public Optional<TimeValue> getMeasurementTime() {
        return ifQuick(super.getMeasurementTime(), TimeValue.milliseconds(50));
    }

    private <T> Optional<T> ifQuick(Optional<T> asked, T shorter) {
        return quick ? asked.orAnother(Optional.of(shorter)) : asked;
    }
}
