package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.UUID;
import merge2048.harness.Order;
import merge2048.harness.Turn;
import merge2048.harness.TurnProfiler;
import merge2048.input.Failure;

/** The runner's end of the socket that carries a fork's {@link Order}s and {@link Turn}s. */
final class ForkSocket implements AutoCloseable {
    private static final Duration TOKEN_TIMEOUT = Duration.ofSeconds(10);

    private final ServerSocket server;
    private final String token = UUID.randomUUID().toString();
    private volatile Socket socket = new Socket();
    private DataInputStream in = new DataInputStream(InputStream.nullInputStream());

    ForkSocket() {
        try {
            server = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new Failure("cannot open a socket on the loopback address for the forks: " + e.getMessage());
        }
    }

    String address(int round) {
        return TurnProfiler.address(server.getLocalPort(), token, round);
    }

    /**
     * Waits for the fork to connect, and returns its process id. Any program on this machine could connect, so only the one
     * that knows the token is let in.
     */
    long accept(Duration timeout) throws IOException {
        server.setSoTimeout(millis(timeout));
        for (socket = server.accept(); !sendsToken(); socket = server.accept()) {
            socket.close();
        }
        server.close();
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        return in.readLong();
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

    void send(Order order) throws IOException {
        order.writeTo(new DataOutputStream(new BufferedOutputStream(socket.getOutputStream(), 16)));
    }

    /** Throws a {@link SocketTimeoutException} if the fork says nothing for so long. */
    Turn receive(Duration timeout) throws IOException {
        socket.setSoTimeout(millis(timeout));
        return Turn.readFrom(in);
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
