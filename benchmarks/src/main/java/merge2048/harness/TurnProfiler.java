package merge2048.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;
import org.openjdk.jmh.util.FileUtils;

/**
 * Makes each of JMH's iterations a turn: before one, the fork waits on a socket until the runner, its parent process, sends
 * an {@link Order} that says what to do. It is a profiler only because JMH calls those outside its timer. The fork exits when the
 * socket closes, even if the benchmark hangs.
 *
 * <pre>
 * fork:    token  process id         Turn         Turn
 * runner:                     Order        Order        (closes the socket)
 * </pre>
 */
public final class TurnProfiler implements InternalProfiler {
    /** JMH gives a benchmark no way to reach a profiler, so the two meet here. Null without our runner. */
    static volatile @Nullable TurnProfiler current;

    /** What the runner has asked of the turn under way. */
    volatile Order order = new Order(Order.Purpose.WARM_UP, 0, 0);

    /** What the benchmark has allocated in that turn. */
    volatile long bytes;

    private final String[] portAndToken;
    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final Semaphore orders = new Semaphore(0);
    private final UsageMeter meter = new UsageMeter();
    private @Nullable ObjectOutputStream out;

    /** What the runner is told next: first the process id, and then each turn. */
    private Object report = ProcessHandle.current().pid();

    /** JMH also creates one in the runner, so the connection is opened later. */
    public TurnProfiler(String portAndToken) {
        this.portAndToken = portAndToken.split(" ", -1);
    }

    @Override
    public String getDescription() {
        return "makes forks take turns";
    }

    /** The previous turn is reported here, and not at its end, so that JMH's own reporting does not overlap another fork's turn. */
    @Override
    public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
        try {
            if (out == null) {
                out = connect();
            }
            out.writeObject(report);
            out.flush();
        } catch (IOException runnerIsGone) {
            System.exit(0);
        }
        orders.acquireUninterruptibly();
        meter.start();
    }

    /** The runner has JMH time a single shot in nanoseconds, so the score is the time of the whole turn. */
    @Override
    public List<ScalarResult> afterIteration(BenchmarkParams benchmark, IterationParams turn, IterationResult result) {
        for (Result<?> shot : result.getRawPrimaryResults()) { // there is none if the benchmark has thrown
            report = meter.stop(new Turn.Work(order.repeats(), (long) shot.getScore(), bytes));
        }
        return List.of();
    }

    private ObjectOutputStream connect() throws IOException {
        current = this;
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(portAndToken[0])));
        socket.setTcpNoDelay(true);
        socket.getOutputStream().write(portAndToken[1].getBytes(UTF_8));
        Thread listener = new Thread(this::listen, "connection to the runner");
        listener.setDaemon(true);
        listener.start();
        // A thread that is blocked in a read delays the JVM's exit, so the socket is closed first.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> FileUtils.safelyClose(socket)));
        return new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    private void listen() {
        try {
            ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream()));
            while (true) {
                order = (Order) in.readObject();
                orders.release();
            }
        } catch (IOException | ClassNotFoundException runnerIsGone) {
            System.exit(0);
        }
    }
}
