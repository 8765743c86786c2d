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

    /** Such as {@code a.c:3:5: warning: ...}, or {@code a.py:3: SyntaxWarning: ...}. */
    private static final Pattern WARNING_LINE = Pattern.compile(":\\d+: (warning|SyntaxWarning): ");

    /** Reports a syntax error as a C compiler would. It neither runs the file nor writes one. */
    private static final String PYTHON_SYNTAX_CHECK = """
            import sys
            try:
                compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
            except SyntaxError as e:
                sys.exit('%s:%s: error: %s' % (sys.argv[1], e.lineno, e.msg))
            """;

    /** The command that runs the file, and its compiler's warnings, one line each. */
    record Built(List<String> command, List<String> warnings) {}

    /** The name of the compiler that was found, and its warnings. */
    private record Compilation(String compiler, List<String> warnings) {}

    static boolean isOne(String path) {
        return EXTENSION.matcher(path).find() && new File(path).isFile();
    }

    /**
     * Compiles the file.
     *
     * @throws BadInputException if the interpreter or compiler is missing, or the file does not compile
     */
    Built build() throws IOException, InterruptedException {
        if (runsByItself()) {
            return new Built(List.of(path()), List.of());
        }
        if (path().endsWith(".py")) {
            // On Windows, python3 may be no more than a link to the app store.
            List<String> pythons = Machine.isWindows() ? List.of("py", "python") : List.of("python3", "python");
            Compilation check = compile(pythons, List.of("-c", PYTHON_SYNTAX_CHECK, path()));
            // -B: no __pycache__ folder beside the file
            return new Built(List.of(check.compiler(), "-B", path()), check.warnings());
        }
        boolean isC = path().endsWith(".c");
        String executable =
                scratch.resolve(Machine.isWindows() ? "a.exe" : "a.out").toString();
        List<String> arguments = new ArrayList<>(isC ? JudgeFlags.forC() : JudgeFlags.forCpp(scratch));
        arguments.addAll(List.of("-o", executable, path()));
        if (!Machine.isWindows()) { // Windows has no separate library for <math.h>, and there clang fails on this flag
            arguments.add("-lm");
        }
        Compilation compiled = compile(isC ? List.of("gcc", "clang") : List.of("g++", "clang++"), arguments);
        return new Built(List.of(executable), compiled.warnings());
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

    /** Runs the first of these compilers that is installed. */
    private Compilation compile(List<String> compilers, List<String> arguments)
            throws IOException, InterruptedException {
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
            return new Compilation(
                    compiler,
                    printed.lines()
                            .filter(WARNING_LINE.asPredicate())
                            .distinct()
                            .toList());
        }
        throw new BadInputException(file + " needs " + String.join(" or ", compilers) + ", and neither is on the PATH");
    }

    private Process start(String compiler, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(compiler));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LANGUAGE", "en"); // so that errors and warnings are found by their English names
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
