package merge2048.plugin;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import merge2048.board.Board;
import merge2048.kernel.MergeKernel;
import merge2048.kernel.Workspace;
import org.jspecify.annotations.Nullable;

/** A user's kernel under its label, with every call into it shown to the {@link Watchdog}. Timed code is never watched. */
record WatchedKernel(String name, MergeKernel kernel) implements MergeKernel {
    @Override
    public String idea() {
        return Watchdog.call(name, kernel::idea);
    }

    @Override
    public int width() {
        return Watchdog.call(name, kernel::width);
    }

    @Override
    public int minSize() {
        return Watchdog.call(name, kernel::minSize);
    }

    @Override
    public int maxSize() {
        return Watchdog.call(name, kernel::maxSize);
    }

    @Override
    public long maxTile() {
        return Watchdog.call(name, kernel::maxTile);
    }

    @Override
    public Optional<String> unavailable() {
        return Watchdog.call(name, kernel::unavailable);
    }

    @Override
    public long slotBytes(int size) {
        return Watchdog.call(name, () -> kernel.slotBytes(size));
    }

    @Override
    public Optional<String> refusal(Board board, int moves) {
        return Watchdog.call(name, () -> kernel.refusal(board, moves));
    }

    @Override
    public Workspace open(int size, int slots) {
        Calls calls = new Calls(name, Watchdog.call(name, () -> kernel.open(size, slots)));
        return (Workspace)
                Proxy.newProxyInstance(Workspace.class.getClassLoader(), new Class<?>[] {Workspace.class}, calls);
    }

    /** Passes every call on to a workspace. What that throws comes back as it is, for the check to show beside the board. */
    private record Calls(String kernel, Workspace workspace) implements InvocationHandler {
        @Override
        public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] args) throws Throwable {
            // A workspace that copies from another may look for its own class, so it must get the real one.
            for (int i = 0; args != null && i < args.length; i++) {
                if (args[i] instanceof Proxy other && Proxy.getInvocationHandler(other) instanceof Calls calls) {
                    args[i] = calls.workspace;
                }
            }
            Watchdog watchdog = Watchdog.enter(kernel);
            try {
                return method.invoke(workspace, args);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            } finally {
                watchdog.leave();
            }
        }
    }
}
