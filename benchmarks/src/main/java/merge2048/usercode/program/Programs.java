package merge2048.usercode.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import merge2048.board.BadInputException;
import merge2048.input.FileErrors;
import merge2048.input.Names;
import merge2048.process.Jvm;
import merge2048.usercode.ContentHash;
import merge2048.usercode.KernelCompiler;
import merge2048.usercode.KernelPath;

/** Makes programs of {@code --program [LABEL=]PROGRAM} arguments. */
public final class Programs {
    /** One collector thread and a deep stack, as judges have it, and no statistics file for a killed JVM to leave. */
    public static final List<String> JAVA_FLAGS = List.of("-XX:+UseSerialGC", "-Xss64m", "-XX:-UsePerfData");

    private static final String QUOTED = "\"([^\"]*)\"|'([^']*)'";
    private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']|" + QUOTED + ")++");

    private Programs() {}

    /** Compiles those that are {@code .java} files. One with no label is named after its file. */
    public static List<Program> of(List<String> arguments, KernelCompiler compiler) throws IOException {
        List<Program> programs = new ArrayList<>();
        for (String argument : arguments) {
            Program program = of(argument, compiler);
            if (programs.stream().anyMatch(other -> other.name().equalsIgnoreCase(program.name()))) {
                throw new BadInputException("two programs are called '" + program.name()
                        + "'; give each its own label, as in --program new=PROGRAM");
            }
            programs.add(program);
        }
        return programs;
    }

    /** The same, and then our own {@code solve}, so that even one program has something to be held against. */
    public static List<Program> withOurs(List<String> arguments, KernelCompiler compiler) throws IOException {
        List<Program> programs = new ArrayList<>(of(arguments, compiler));
        if (programs.stream().anyMatch(program -> program.name().equalsIgnoreCase("solve"))) {
            throw new BadInputException(
                    "the name 'solve' is taken; give your program a label, as in --program mine=PROGRAM");
        }
        List<String> command = new ArrayList<>(List.of(Jvm.launcher()));
        command.addAll(JAVA_FLAGS);
        command.addAll(List.of("-jar", System.getProperty("java.class.path"), "solve"));
        programs.add(new Program(
                "solve",
                command,
                "",
                Files.createTempDirectory(compiler.scratch(), "program").toFile()));
        return programs;
    }

    public static Program solve(Path scratch) {
        return new Program(
                "solve",
                List.of(Jvm.launcher(), "-cp", System.getProperty("java.class.path"), "merge2048.cli.Main", "solve"),
                "",
                scratch.toFile());
    }

    private static Program of(String argument, KernelCompiler compiler) throws IOException {
        String label = KernelPath.labelOf(argument);
        List<String> words = words(argument);
        String name = label.isEmpty() ? name(words) : label;
        File scratch = Files.createTempDirectory(compiler.scratch(), "program").toFile();
        if (words.size() > 1 || !words.get(0).endsWith(".java")) {
            return new Program(name, words, hash(words), scratch);
        }
        KernelPath compiled = KernelPath.of("", Path.of(words.get(0)), compiler);
        String mainClass = compiled.mainClass()
                .orElseThrow(() -> new BadInputException(
                        words.get(0) + " has no main method; if it is a kernel, give it to --kernel-path"));
        List<String> command = new ArrayList<>(List.of(Jvm.launcher()));
        command.addAll(JAVA_FLAGS);
        String classPath = compiled.classes() + File.pathSeparator + System.getProperty("java.class.path");
        command.addAll(List.of("-cp", classPath, mainClass));
        return new Program(name, command, compiled.hash(), scratch);
    }

    /** The files that an argument names, which no output may replace. */
    public static List<Path> filesOf(String argument) {
        return files(words(argument));
    }

    /** Splits PROGRAM at spaces outside quotes, unless all of it names one file. A backslash is a plain character. */
    static List<String> words(String argument) {
        String line = Names.withHomeFolder(KernelPath.withoutLabel(argument));
        if (new File(line).isFile()) {
            return List.of(line);
        }
        if (line.isBlank() || !WORD.matcher(line).replaceAll("").isBlank()) {
            throw new BadInputException(
                    "--program " + argument + (line.isBlank() ? " lacks its program" : " lacks a closing quote"));
        }
        return WORD.matcher(line)
                .results()
                .map(word -> Names.withHomeFolder(word.group()).replaceAll(QUOTED, "$1$2"))
                .toList();
    }

    private static List<Path> files(List<String> words) {
        return words.stream()
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath)
                .toList();
    }

    /** The last file, since an interpreter comes before its script; or else the command. */
    private static String name(List<String> words) {
        List<Path> files = files(words);
        File file = files.isEmpty()
                ? new File(words.get(0))
                : files.get(files.size() - 1).toFile();
        return file.getName().replaceAll("[^\\p{L}\\p{N}_$.+-]", "_");
    }

    private static String hash(List<String> words) {
        ContentHash hash = new ContentHash();
        for (String word : words) {
            try {
                hash.add(new File(word).isFile() ? Files.readAllBytes(Path.of(word)) : (word + "\n").getBytes(UTF_8));
            } catch (IOException e) {
                throw FileErrors.cannot("read", word, e);
            }
        }
        return hash.finish();
    }
}
