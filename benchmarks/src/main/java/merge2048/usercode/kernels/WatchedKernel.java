package merge2048.usercode.kernels;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import merge2048.kernel.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Passes every call on to a user's kernel, or to one of its workspaces, and shows it to the {@link Watchdog}. Timed code is
 * never watched.
 */
record WatchedKernel(String name, Object target) implements InvocationHandler {

    /** The kernel or workspace, under this name. */
    static <T> T watch(Class<T> type, String name, T target) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, new WatchedKernel(name, target)));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] args) throws Throwable {
        // A workspace that copies from another may look for its own class, so it must get the real one.
        for (int i = 0; args != null && i < args.length; i++) {
            if (args[i] instanceof Proxy other && Proxy.getInvocationHandler(other) instanceof WatchedKernel watched) {
                args[i] = watched.target;
            }
        }
        Watchdog watchdog = Watchdog.enter(name);
        try {
            Object result = method.getName().equals("name") ? name : method.invoke(target, args);
            return result instanceof Workspace workspace ? watch(Workspace.class, name, workspace) : result;
        } catch (InvocationTargetException e) {
            // What a workspace throws comes back as it is, for the check to show beside the board.
            throw proxy instanceof Workspace ? e.getTargetException() : Watchdog.blamed(name, e.getTargetException());
        } finally {
            watchdog.cross();
        }
    }
}
