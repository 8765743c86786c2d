package merge2048.usercode.programs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;
import merge2048.errors.FileErrors;
import merge2048.process.Machine;

/**
 * Makes a command of a Python, C or C++ file, with the interpreter or compiler that is on the PATH.
 *
 * @param scratch the folder for all that the compiler writes
 */
record SourceFile(Path file, Path scratch) {
    private static final Pattern EXTENSION = Pattern.compile("\\.(py|c|cc|cpp)$");

    /** Such as {@code #!/usr/bin/env python3}. With a Windows line ending it does not work. */
    private static final Pattern INTERPRETER_LINE = Pattern.compile("#! *(\\S+)[^\r\n]*\n");

    /** Such as {@code a.c:3:5: error: ...} from a compiler, or {@code undefined reference to `f'} from a linker. */
    private static final Pattern ERROR_LINE = Pattern.compile(": (fatal )?error: |undefined reference");

    /** Reports a syntax error as a C compiler would. It neither runs the file nor writes one. */
    private static final String PYTHON_SYNTAX_CHECK = """
            import sys
            try:
                compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
            except SyntaxError as e:
                sys.exit('%s:%s: error: %s' % (sys.argv[1], e.lineno, e.msg))
            """;

    static boolean isOne(String path) {
        return EXTENSION.matcher(path).find() && new File(path).isFile();
    }

    /**
     * Compiles the file, and returns the command that runs it.
     *
     * @throws BadInputException if the interpreter or compiler is missing, or the file does not compile
     */
    List<String> command() throws IOException, InterruptedException {
        if (runsByItself()) {
            return List.of(path());
        }
        if (path().endsWith(".py")) {
            // On Windows, python3 may be no more than a link to the app store.
            List<String> pythons = Machine.isWindows() ? List.of("py", "python") : List.of("python3", "python");
            String python = compile(pythons, List.of("-c", PYTHON_SYNTAX_CHECK, path()));
            return List.of(python, "-B", path()); // -B: no __pycache__ folder beside the file
        }
        boolean isC = path().endsWith(".c");
        String executable =
                scratch.resolve(Machine.isWindows() ? "a.exe" : "a.out").toString();
        String standard = isC ? "-std=gnu11" : "-std=gnu++17";
        compile(
                isC ? List.of("gcc", "clang") : List.of("g++", "clang++"),
                List.of("-O2", standard, "-DONLINE_JUDGE", "-DBOJ", "-w", "-o", executable, path(), "-lm"));
        return List.of(executable);
    }

    /** A relative path gets a leading {@code ./}, so that no name is taken for an option or looked up on the PATH. */
    private String path() {
        return file.startsWith(".")
                ? file.toString()
                : Path.of(".").resolve(file).toString();
    }

    /** An executable script has chosen its own interpreter, such as PyPy. */
    private boolean runsByItself() {
        try {
            Matcher line = INTERPRETER_LINE.matcher(Files.readString(file, ISO_8859_1));
            return Files.isExecutable(file) && line.lookingAt() && new File(line.group(1)).canExecute();
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** Runs the first of these compilers that is installed, and returns its name. */
    private String compile(List<String> compilers, List<String> arguments) throws IOException, InterruptedException {
        for (String compiler : compilers) {
            Process process;
            try {
                process = start(compiler, arguments);
            } catch (IOException notInstalled) {
                continue;
            }
            process.getOutputStream().close();
            String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new BadInputException(file + " does not compile: " + firstError(printed));
            }
            return compiler;
        }
        throw new BadInputException(file + " needs " + String.join(" or ", compilers) + ", and neither is on the PATH");
    }

    private Process start(String compiler, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(compiler));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LANGUAGE", "en"); // so that ERROR_LINE finds the error
        builder.environment().put("TMPDIR", scratch.toString());
        return builder.start();
    }

    private static String firstError(String printed) {
        return printed.lines()
                .filter(ERROR_LINE.asPredicate())
                .findFirst()
                .orElse(printed.strip().lines().findFirst().orElse("the compiler gave no reason"));
    }
}
