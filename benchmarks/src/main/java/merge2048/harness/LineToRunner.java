package merge2048.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** A fork's end of the socket over which the runner hands out turns. A fork whose line closes ends, even if it hangs. */
final class LineToRunner {
    /** JMH gives a benchmark no way to reach a profiler, so the two meet here. */
    private static volatile @Nullable LineToRunner current;

    private final String address;
    private final Socket socket;
    private final ObjectOutputStream out;
    private final Assignment assignment;
    private final Semaphore turns = new Semaphore(0);

    private LineToRunner(String address, boolean ownsJvm) throws IOException, ClassNotFoundException {
        this.address = address;
        int space = address.indexOf(' ');
        socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(address.substring(0, space)));
        socket.setTcpNoDelay(true);
        socket.getOutputStream().write(address.substring(space + 1).getBytes(UTF_8));
        InputStream in = new BufferedInputStream(socket.getInputStream());
        assignment = (Assignment) new ObjectInputStream(in).readObject();
        out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        Thread listener = new Thread(() -> listen(in, ownsJvm), "line to the runner");
        listener.setDaemon(true);
        listener.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close)); // a JVM's exit waits for a blocked read
    }

    /** The open line to this address. With {@code -f 0}, one JVM opens one after another. */
    static LineToRunner to(String address, boolean ownsJvm) {
        LineToRunner line = current;
        if (line == null || !line.address.equals(address)) {
            try {
                line = new LineToRunner(address, ownsJvm);
            } catch (IOException | ClassNotFoundException e) {
                throw new IllegalStateException("cannot reach the runner", e);
            }
            current = line;
        }
        return line;
    }

    /** Empty where the benchmarks are run without our runner, as by JMH's own main class. */
    static Optional<Assignment> assignment() {
        LineToRunner line = current;
        return line == null ? Optional.empty() : Optional.of(line.assignment);
    }

    /** Ends the last turn, if there was one, and blocks until the next. */
    void awaitTurn(@Nullable Turn finished) {
        try {
            out.writeObject(finished);
            out.flush();
            turns.acquire();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException("lost the runner", e);
        }
    }

    private void listen(InputStream in, boolean ownsJvm) {
        while (isGo(in)) {
            turns.release();
        }
        if (ownsJvm && !socket.isClosed()) {
            System.exit(0);
        }
    }

    private static boolean isGo(InputStream in) {
        try {
            return in.read() >= 0;
        } catch (IOException e) {
            return false;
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
