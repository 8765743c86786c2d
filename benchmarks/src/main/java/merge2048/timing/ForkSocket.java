package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.UUID;
import merge2048.errors.Failure;
import merge2048.harness.Order;
import merge2048.harness.Turn;
import merge2048.harness.TurnProfiler;
import merge2048.process.ObjectFile;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.util.FileUtils;

/** The runner's end of the socket that carries a fork's {@link Order}s and {@link Turn}s. */
final class ForkSocket implements AutoCloseable {
    private static final int TOKEN_TIMEOUT_MILLIS = 10_000;

    private final ServerSocket server;
    private final String token = UUID.randomUUID().toString();
    private volatile Socket socket = new Socket();
    private @Nullable ObjectInputStream in;
    private @Nullable ObjectOutputStream out;

    ForkSocket() {
        try {
            server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new Failure("cannot open a socket on the loopback address for the forks: " + e.getMessage());
        }
    }

    /** What the fork's {@link TurnProfiler} needs to be let in. */
    String portAndToken() {
        return server.getLocalPort() + " " + token;
    }

    /** Waits for the fork, and returns its process id. Any program could connect, but only the fork knows the token. */
    long accept(Duration timeout) throws IOException {
        server.setSoTimeout((int) timeout.toMillis());
        socket = server.accept();
        while (!sendsToken()) {
            socket.close();
            socket = server.accept();
        }
        server.close();
        socket.setTcpNoDelay(true);
        in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        return (Long) ObjectFile.read(in);
    }

    private boolean sendsToken() {
        byte[] expected = token.getBytes(UTF_8);
        try {
            socket.setSoTimeout(TOKEN_TIMEOUT_MILLIS);
            return MessageDigest.isEqual(expected, socket.getInputStream().readNBytes(expected.length));
        } catch (IOException e) {
            return false;
        }
    }

    /** Throws a {@link SocketTimeoutException} if the fork has not answered after so long. */
    Turn ask(Order order, Duration timeout) throws IOException {
        requireNonNull(out).writeObject(order);
        out.flush();
        socket.setSoTimeout((int) Math.min(timeout.toMillis(), Integer.MAX_VALUE));
        return (Turn) ObjectFile.read(requireNonNull(in));
    }

    @Override
    public void close() {
        FileUtils.safelyClose(server);
        FileUtils.safelyClose(socket);
    }
}
