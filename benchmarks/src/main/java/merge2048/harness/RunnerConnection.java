package merge2048.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** A fork's end of the socket that carries the {@link Message}s. A fork whose socket closes ends, even if it hangs. */
final class RunnerConnection {
    /** JMH gives a benchmark no way to reach a profiler, so the two meet here. */
    private static volatile @Nullable RunnerConnection current;

    private final String address;
    private final Socket socket;
    private final ObjectOutputStream out;
    private final Assignment assignment;
    private final Semaphore turns = new Semaphore(0);

    private RunnerConnection(String address, boolean ownsJvm) throws IOException, ClassNotFoundException {
        this.address = address;
        int space = address.indexOf(' ');
        socket = new Socket(Proxy.NO_PROXY);
        socket.connect(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(address.substring(0, space))));
        socket.setTcpNoDelay(true);
        socket.getOutputStream().write(address.substring(space + 1).getBytes(UTF_8));
        out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        send(new Message.Hello(ProcessHandle.current().pid()));
        ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream()));
        assignment = (Assignment) in.readObject();
        Thread listener = new Thread(() -> listen(in, ownsJvm), "connection to the runner");
        listener.setDaemon(true);
        listener.start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::close)); // a JVM's exit waits for a blocked read
    }

    /** The open connection to this address. With {@code -f 0}, one JVM opens one after another. */
    static RunnerConnection to(String address, boolean ownsJvm) {
        RunnerConnection connection = current;
        if (connection == null || !connection.address.equals(address)) {
            try {
                connection = new RunnerConnection(address, ownsJvm);
            } catch (IOException | ClassNotFoundException e) {
                throw new IllegalStateException("cannot reach the runner", e);
            }
            current = connection;
        }
        return connection;
    }

    /** Empty where the benchmarks are run without our runner, as by JMH's own main class. */
    static Optional<RunnerConnection> current() {
        return Optional.ofNullable(current);
    }

    static Optional<Assignment> assignment() {
        return current().map(connection -> connection.assignment);
    }

    /** Blocks until the runner gives this fork a turn. */
    void awaitTurn() {
        send(Message.Signal.READY);
        turns.acquireUninterruptibly();
    }

    void send(Serializable message) {
        try {
            out.writeObject(message);
            out.flush();
        } catch (IOException e) {
            turns.acquireUninterruptibly(); // this JVM is about to end, and an exception would only make JMH print it
        }
    }

    private void listen(ObjectInputStream in, boolean ownsJvm) {
        try {
            while (in.readObject() == Message.Signal.GO) {
                turns.release();
            }
        } catch (IOException | ClassNotFoundException e) {
            if (ownsJvm && !socket.isClosed()) {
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
