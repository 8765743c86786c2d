package merge2048.usercode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Names;
import merge2048.process.Jvm;

/** Makes programs of {@code --program [LABEL=]PROGRAM} arguments. */
public final class Programs {
    /** One collector thread, a deep stack and the properties that Baekjoon sets. A killed JVM leaves no statistics file. */
    private static final List<String> JAVA_FLAGS = List.of(
            "-XX:+UseSerialGC", "-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-UsePerfData");

    private static final String OUR_CLASSES = System.getProperty("java.class.path");
    private static final String QUOTED = "\"([^\"]*)\"|'([^']*)'";
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|" + QUOTED + ")++");

    /** A redirection, a pipe, a second command, or a variable. A semicolon within a word is Windows's path separator. */
    private static final Pattern SHELL_SYNTAX = Pattern.compile("[<>|`]+|&&|[;&](?!\\S)|(?<!\\S)\\$\\S+|^\\s*\\w+=");

    private Programs() {}

    /** Compiles those that are {@code .java} files. One with no label is named after its file. */
    public static List<Program> of(List<String> arguments, KernelCompiler compiler) throws IOException {
        List<Program> programs = new ArrayList<>();
        for (String argument : arguments) {
            addIfNameIsFree(programs, of(argument, compiler));
        }
        return programs;
    }

    /** The same, and then our own {@code solve}, so that even one program has something to be held against. */
    public static List<Program> withOurs(List<String> arguments, KernelCompiler compiler) throws IOException {
        List<Program> programs = new ArrayList<>(of(arguments, compiler));
        addIfNameIsFree(programs, solve(Files.createTempDirectory(compiler.scratch(), "program")));
        return programs;
    }

    private static void addIfNameIsFree(List<Program> programs, Program program) {
        if (programs.stream().anyMatch(other -> other.name().equalsIgnoreCase(program.name()))) {
            throw new BadInputException(
                    "the name '" + program.name() + "' is taken; add a label: --program new=PROGRAM");
        }
        programs.add(program);
    }

    /** Our own {@code solve} command, with its input and output in {@code scratch}. */
    public static Program solve(Path scratch) {
        return new Program("solve", java(OUR_CLASSES, "merge2048.cli.Main", "solve"), "", scratch.toFile(), "");
    }

    private static Program of(String argument, KernelCompiler compiler) throws IOException {
        String label = KernelPath.labelOf(argument);
        List<String> words = words(argument);
        String name = label.isEmpty() ? name(words) : label;
        File scratch = Files.createTempDirectory(compiler.scratch(), "program").toFile();
        if (words.size() > 1 || !words.get(0).endsWith(".java")) {
            return new Program(name, words, hash(words), scratch, "");
        }
        KernelPath compiled = KernelPath.of("", Path.of(words.get(0)), compiler);
        String mainClass = KernelFinder.mainClass(compiled)
                .orElseThrow(() -> new BadInputException(
                        words.get(0) + " has no main method; if it is a kernel, give it to --kernel-path"));
        List<String> command = java(compiled.classes() + File.pathSeparator + OUR_CLASSES, mainClass);
        String warning = "a judge could not start it: its class is " + mainClass + ", and must be Main, in no package";
        return new Program(name, command, compiled.hash(), scratch, mainClass.equals("Main") ? "" : warning);
    }

    private static List<String> java(String classPath, String... classAndArguments) {
        return Stream.of(List.of(Jvm.launcher(), "-cp", classPath), JAVA_FLAGS, List.of(classAndArguments))
                .flatMap(List::stream)
                .toList();
    }

    /** Splits PROGRAM at spaces outside quotes, unless all of it names one file. A backslash is a plain character. */
    static List<String> words(String argument) {
        String line = KernelPath.withoutLabel(argument);
        if (new File(line).isFile()) {
            return List.of(line);
        }
        if (!WORD.matcher(line).replaceAll("").isBlank()) {
            throw new BadInputException("--program " + argument + " lacks a closing quote");
        }
        Matcher shell = SHELL_SYNTAX.matcher(line.replaceAll(QUOTED, "''"));
        if (shell.find()) {
            throw new BadInputException("--program " + argument + ": no shell is there to read '" + shell.group()
                    + "'; give the command alone, which gets each board on standard input, or put it in a script");
        }
        return WORD.matcher(line)
                .results()
                .map(word -> Names.withHomeFolder(word.group()).replaceAll(QUOTED, "$1$2"))
                .toList();
    }

    /** The last file, since an interpreter comes before its script; or else the command. No sign makes it a formula. */
    static String name(List<String> words) {
        File file = words.stream()
                .map(File::new)
                .filter(File::isFile)
                .reduce((earlier, later) -> later)
                .orElse(new File(words.get(0)));
        return file.getName().replaceAll("^[+-]|[^\\p{L}\\p{N}_$.+-]", "_");
    }

    private static String hash(List<String> words) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        for (String word : words) {
            contents.add(new File(word).isFile() ? Files.readAllBytes(Path.of(word)) : (word + "\n").getBytes(UTF_8));
        }
        return ContentHash.of(contents.stream());
    }
}
