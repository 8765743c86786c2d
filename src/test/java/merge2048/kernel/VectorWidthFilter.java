package merge2048.kernel;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.launcher.PostDiscoveryFilter;

/**
 * Drops the build's 256-bit run unless the JVM would have picked AVX-512. Without that, the first run has covered 256
 * bits, or the machine lacks them. Maven cannot tell which, so the tests' JVM decides.
 */
public final class VectorWidthFilter implements PostDiscoveryFilter {
    private final boolean needed = Integer.getInteger("vectorBits", 0) != 256 || avxLevel() >= 3;

    @Override
    public FilterResult apply(TestDescriptor test) {
        return FilterResult.includedIf(needed);
    }

    private static int avxLevel() {
        HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        try {
            return Integer.parseInt(jvm.getVMOption("UseAVX").getValue());
        } catch (IllegalArgumentException notX86) {
            return 0;
        }
    }
}
