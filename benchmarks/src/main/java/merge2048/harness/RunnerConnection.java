package merge2048.harness;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * A fork's end of the socket to our runner. A fork whose socket closes ends, even if it hangs.
 *
 * <pre>
 * fork:    token  process id  Turn.NONE         Turn         Turn
 * runner:                                Order        Order        (closes the socket)
 * </pre>
 */
final class RunnerConnection {
    /** JMH gives a benchmark no way to reach a profiler, so the two meet here. Null without our runner. */
    static volatile @Nullable RunnerConnection current;

    /** Counted from 0. */
    final int round;

    /** The order of the turn under way. */
    volatile Order order = new Order(Order.Purpose.WARM_UP, 0);

    /** What the benchmark has allocated in that turn. */
    volatile long bytes;

    private final Socket socket = new Socket(Proxy.NO_PROXY);
    private final DataOutputStream out;
    private final Semaphore orders = new Semaphore(0);

    RunnerConnection(int port, String token, int round) throws IOException {
        this.round = round;
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.setTcpNoDelay(true);
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        out.writeBytes(token);
        out.writeLong(ProcessHandle.current().pid());
        Thread listener = new Thread(this::listen, "connection to the runner");
        listener.setDaemon(true);
        listener.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close)); // a JVM's exit waits for a blocked read
    }

    /** Reports the last turn, and blocks until the runner gives the next. */
    void awaitTurn(Turn last) {
        try {
            last.writeTo(out);
        } catch (IOException e) {
            // This JVM is about to end, and an exception would only make JMH print it.
        }
        orders.acquireUninterruptibly();
    }

    private void listen() {
        try {
            DataInputStream in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
            while (true) {
                order = Order.readFrom(in);
                orders.release();
            }
        } catch (IOException closed) {
            if (!socket.isClosed()) {
                System.exit(0);
            }
        }
    }

    private void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
