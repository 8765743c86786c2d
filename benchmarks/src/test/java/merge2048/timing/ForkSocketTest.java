package merge2048.timing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForkSocketTest {
    private static Socket connect(String port, String token, long pid) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port));
        ByteArrayOutputStream greeting = new ByteArrayOutputStream();
        greeting.write(token.getBytes(UTF_8));
        try (ObjectOutputStream out = new ObjectOutputStream(greeting)) {
            out.writeObject(pid);
        }
        socket.getOutputStream().write(greeting.toByteArray());
        return socket;
    }

    @Test
    void onlyTheConnectionWithTheTokenIsTakenForTheFork() throws IOException {
        try (ForkSocket runner = new ForkSocket()) {
            String[] portAndToken = runner.portAndToken().split(" ");
            String wrongToken = "x".repeat(portAndToken[1].length());
            try (Socket stranger = connect(portAndToken[0], wrongToken, 1);
                    Socket fork = connect(portAndToken[0], portAndToken[1], 2)) {
                assertThat(List.of(stranger, fork)).allMatch(Socket::isConnected);
                assertThat(runner.accept(Duration.ofMinutes(1))).isEqualTo(2);
            }
        }
    }
}
