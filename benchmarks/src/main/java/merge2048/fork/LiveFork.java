package merge2048.fork;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import merge2048.board.BadInputException;
import merge2048.harness.Baton;
import merge2048.harness.Turn;
import merge2048.io.Failure;
import merge2048.process.Processes;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;

/**
 * One fork, from the runner's side. JMH starts it, on a thread of ours; its {@link Baton} then calls back on a socket, and
 * waits there for each turn. The read timeout on that socket is the watchdog.
 */
final class LiveFork implements AutoCloseable {
    /** JMH's temporary files and compiler hints are static and not thread-safe, so forks start and end one at a time. */
    private static final Object JMH_STATE = new Object();

    private static final Duration START_PATIENCE = Duration.ofSeconds(60);
    private static final Duration TOKEN_PATIENCE = Duration.ofSeconds(10);
    private static final Duration EXIT_PATIENCE = Duration.ofSeconds(5);

    /** Why a fork gave no result. The message reads well after "kernel X failed: ". */
    static final class Fault extends Exception {
        private static final long serialVersionUID = 1;

        Fault(String reason, @Nullable Throwable cause) {
            super(reason, cause);
        }
    }

    private final ForkRecipe recipe;
    private final ServerSocket door;
    private final String token = UUID.randomUUID().toString();
    private final CompletableFuture<RunResult> byJmh = new CompletableFuture<>();
    private final List<ProcessHandle> processes = new ArrayList<>();
    private volatile Socket socket = new Socket();
    private @Nullable ObjectInputStream in;
    private boolean hadTurn;

    LiveFork(ForkRecipe recipe) {
        this.recipe = recipe;
        try {
            door = new ServerSocket(0, 8, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new Failure("cannot open a socket on the loopback address for the forks: " + e.getMessage());
        }
    }

    /** Returns once the fork waits for its first turn. {@code output} takes the lines that its JVM prints. */
    void start(Consumer<String> output) throws Fault, InterruptedException {
        Runner runner = new Runner(recipe.options(Baton.address(door.getLocalPort(), token)), new ForkOutput(output));
        Thread host = new Thread(() -> host(runner), "JMH for " + recipe.contestant());
        host.setDaemon(true);
        try {
            synchronized (JMH_STATE) {
                Set<ProcessHandle> others = ProcessHandle.current().children().collect(Collectors.toSet());
                host.start();
                try {
                    admit();
                } finally {
                    ProcessHandle.current()
                            .children()
                            .filter(child -> !others.contains(child))
                            .forEach(processes::add);
                }
            }
            ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(socket.getOutputStream()));
            out.writeObject(recipe.assignment());
            out.flush();
            in = new ObjectInputStream(new BufferedInputStream(socket.getInputStream()));
            in.readObject();
        } catch (SocketTimeoutException e) {
            throw new Fault("its JVM did not start within " + START_PATIENCE.toSeconds() + " s", e);
        } catch (IOException | ClassNotFoundException e) {
            throw endedEarly();
        }
    }

    private void host(Runner runner) {
        try {
            byJmh.complete(runner.runSingle());
        } catch (RunnerException | RuntimeException | Error e) {
            byJmh.completeExceptionally(e);
        } finally {
            hangUp();
        }
    }

    /** Any program on this machine could connect, so only the one that knows the token is let in. */
    private void admit() throws IOException {
        byte[] expected = token.getBytes(UTF_8);
        door.setSoTimeout((int) START_PATIENCE.toMillis());
        while (true) {
            socket = door.accept();
            if (sends(expected)) {
                socket.setSoTimeout((int) START_PATIENCE.toMillis());
                socket.setTcpNoDelay(true);
                door.close();
                return;
            }
            socket.close();
        }
    }

    private boolean sends(byte[] expected) {
        try {
            socket.setSoTimeout((int) TOKEN_PATIENCE.toMillis());
            return MessageDigest.isEqual(expected, socket.getInputStream().readNBytes(expected.length));
        } catch (IOException e) {
            return false;
        }
    }

    /** Lets the fork run one iteration. Empty if it ended instead of asking for another. */
    Optional<Turn> nextTurn() throws Fault {
        Duration patience = recipe.patience(!hadTurn);
        hadTurn = true;
        try {
            socket.setSoTimeout((int) Math.min(patience.toMillis(), Integer.MAX_VALUE));
            socket.getOutputStream().write(1);
            // After a bulk warm-up, JMH makes a new baton, which has no turn to report yet.
            Turn turn = (Turn) Objects.requireNonNull(in).readObject();
            return turn == null ? nextTurn() : Optional.of(turn);
        } catch (SocketTimeoutException e) {
            throw new Fault(
                    "it hangs: an iteration has not ended after " + patience.toSeconds() + " s (-to sets that limit)",
                    e);
        } catch (IOException | ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    /** As {@link #nextTurn}, for a fork that must go on. */
    Turn turn() throws Fault, InterruptedException {
        Optional<Turn> turn = nextTurn();
        if (turn.isEmpty()) {
            throw endedEarly();
        }
        return turn.get();
    }

    /** What JMH has made of a fork that has ended. An external profiler may take a while over that. */
    BenchmarkResult result() throws Fault, InterruptedException {
        hangUp(); // in case it is the line that broke, and the fork still waits on it
        try {
            return byJmh.get().getBenchmarkResults().iterator().next();
        } catch (ExecutionException e) {
            Throwable cause = root(e);
            boolean byJmhItself = cause.getStackTrace().length > 0
                    && cause.getStackTrace()[0].getClassName().startsWith("org.openjdk.jmh.runner.");
            boolean ours = cause instanceof Failure || cause instanceof BadInputException;
            throw new Fault(
                    byJmhItself
                            ? "its JVM ended early, by System.exit, a signal or a crash"
                            : ours ? "" + cause.getMessage() : "it threw " + cause,
                    cause);
        }
    }

    private Fault endedEarly() throws InterruptedException {
        try {
            result();
            return new Fault("its JVM ended early", null);
        } catch (Fault fault) {
            return fault;
        }
    }

    /** JMH hangs the fork's own exception on its wrapper as a suppressed one. */
    private static Throwable root(Throwable e) {
        Throwable inner = e.getSuppressed().length > 0 ? e.getSuppressed()[0] : e.getCause();
        return inner == null ? e : root(inner);
    }

    /** A fork ends when its line closes. One that does not is killed. */
    @Override
    public void close() {
        synchronized (JMH_STATE) {
            hangUp();
            if (!processes.isEmpty() && !hasEnded()) {
                Processes.kill(processes);
                hasEnded();
            }
        }
    }

    private boolean hasEnded() {
        return byJmh.handle((result, failure) -> true)
                .completeOnTimeout(false, EXIT_PATIENCE.toSeconds(), SECONDS)
                .join();
    }

    private void hangUp() {
        try {
            door.close();
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
