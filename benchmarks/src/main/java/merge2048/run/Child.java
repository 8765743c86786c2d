package merge2048.run;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import merge2048.input.Failure;

/**
 * This program again, in a JVM with the flags that a jar's manifest cannot give. Its standard error comes through the
 * parent, which drops the incubator warning, and neither outlives the other.
 */
public final class Child {
    private static final String PARENT = "merge2048.parent";

    private final Process process;
    private final Thread messages = new Thread(this::passMessages);

    private Child(Process process) {
        this.process = process;
    }

    public static boolean isThisJvm() {
        return System.getProperty(PARENT) != null;
    }

    /** The JVM as a child of this one. */
    static Jvm marked(Jvm jvm) {
        return jvm.with(PARENT, ProcessHandle.current().pid());
    }

    /** Its standard input is the parent's own, or else {@link #input()}. */
    public static Child start(String mainClass, List<String> args, boolean sharesInput) {
        Jvm jvm =
                marked(Jvm.current()).equipped(Runtime.version().feature()).with(Terminal.PROPERTY, Terminal.redraws());

        // A shell's <(...) is a descriptor of this process, which the child does not inherit.
        String descriptors = "/proc/" + ProcessHandle.current().pid() + "/fd/";
        ProcessBuilder builder = jvm.process(
                        mainClass,
                        args.stream()
                                .map(arg -> arg.replace("/dev/fd/", descriptors))
                                .toList())
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .redirectInput(sharesInput ? ProcessBuilder.Redirect.INHERIT : ProcessBuilder.Redirect.PIPE);
        try {
            Child child = new Child(builder.start());
            child.messages.start();
            Runtime.getRuntime().addShutdownHook(new Thread(child::stop));
            return child;
        } catch (IOException e) {
            throw new Failure("cannot start " + jvm.java() + ": " + e.getMessage());
        }
    }

    /** In a child: ends it when its parent is killed outright, and so cannot. */
    public static void followParent() {
        long parent = Long.getLong(PARENT);
        TimerTask check = new TimerTask() {
            @Override
            public void run() {
                Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
                while (ancestor.isPresent() && ancestor.get().pid() != parent) { // -jvm may name a wrapper script
                    ancestor = ancestor.get().parent();
                }
                if (ancestor.isEmpty()) {
                    System.exit(1);
                }
            }
        };
        new Timer(true).schedule(check, 200, 200);
    }

    public OutputStream input() {
        return process.getOutputStream();
    }

    /** Waits for its exit code. */
    public int await() {
        try {
            messages.join();
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return 1;
        }
    }

    private void stop() {
        process.toHandle().destroy(); // Process.destroy would close the stream that its last words come through
        await();
    }

    private void passMessages() {
        try {
            process.getErrorStream().transferTo(new IncubatorFilter(System.err));
        } catch (IOException e) {
            Terminal.warn("lost the messages of a child JVM: " + e.getMessage());
        }
    }
}
