package merge2048.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import merge2048.harness.Message;
import merge2048.harness.TurnProfiler;
import merge2048.input.Failure;
import org.jspecify.annotations.Nullable;

/** The runner's end of the socket that carries a fork's {@link Message}s. */
final class ForkSocket implements AutoCloseable {
    private static final Duration TOKEN_TIMEOUT = Duration.ofSeconds(10);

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

    String address() {
        return TurnProfiler.address(server.getLocalPort(), token);
    }

    /** Waits for the fork to connect. Any program on this machine could, so only the one that knows the token is let in. */
    void accept(Duration timeout) throws IOException {
        server.setSoTimeout(millis(timeout));
        for (socket = server.accept(); !sendsToken(); socket = server.accept()) {
            socket.close();
        }
        server.close();
        socket.setTcpNoDelay(true);
        in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    }

    private boolean sendsToken() {
        byte[] expected = token.getBytes(UTF_8);
        try {
            socket.setSoTimeout(millis(TOKEN_TIMEOUT));
            return MessageDigest.isEqual(expected, socket.getInputStream().readNBytes(expected.length));
        } catch (IOException e) {
            return false;
        }
    }

    void send(Serializable message) throws IOException {
        Objects.requireNonNull(out).writeObject(message);
        out.flush();
    }

    /** Throws a {@link SocketTimeoutException} if the fork says nothing for so long. */
    <T> T receive(Class<T> type, Duration timeout) throws IOException {
        socket.setSoTimeout(millis(timeout));
        try {
            return type.cast(Objects.requireNonNull(in).readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException("both JVMs should have the same classes", e);
        }
    }

    private static int millis(Duration time) {
        return (int) Math.min(time.toMillis(), Integer.MAX_VALUE);
    }

    @Override
    public void close() {
        try {
            server.close();
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
