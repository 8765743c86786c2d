package merge2048.usercode.programs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparing;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import merge2048.board.BadInputException;
import merge2048.input.Labelled;
import merge2048.process.Jvm;
import merge2048.usercode.ClassFiles;
import merge2048.usercode.ContentHash;
import merge2048.usercode.SourceCompiler;

/** Makes programs of {@code --program [LABEL=]PROGRAM} arguments. */
public final class Programs {
    /**
     * As on an online judge, which is a site that runs submitted programs on its own tests: the serial garbage collector, a
     * deep stack, and the properties by which a program knows Baekjoon. The last flag keeps a killed JVM from leaving a file.
     */
    private static final List<String> JAVA_FLAGS = List.of(
            "-XX:+UseSerialGC", "-Xss64m", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:-UsePerfData");

    private static final String OUR_CLASSES = System.getProperty("java.class.path");

    /** What a name may not hold, and a sign at its start, which would make it a formula in a spreadsheet. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[^\\p{L}\\p{N}_$.+-]|^[+-]");

    private Programs() {}

    /** Compiles those that are source files. One with no label is named after its file. */
    public static List<Program> of(List<String> arguments, SourceCompiler compiler)
            throws IOException, InterruptedException {
        List<Program> programs = new ArrayList<>();
        for (String argument : arguments) {
            addIfNameIsFree(programs, of(argument, compiler));
        }
        return programs;
    }

    /** The user's programs and our own {@code solve}, so that even one program has something to be held against. */
    public static List<Program> withOurs(List<String> arguments, SourceCompiler compiler)
            throws IOException, InterruptedException {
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
        return new Program(
                "solve", java(OUR_CLASSES, "merge2048.cli.Main", "solve"), "", scratch.toFile(), List.of(), "");
    }

    private static Program of(String argument, SourceCompiler compiler) throws IOException, InterruptedException {
        Labelled given = Labelled.parsePath(argument);
        List<String> words = CommandWords.split(given.value());
        String name = given.label().isEmpty() ? name(words) : given.label();
        File scratch = Files.createTempDirectory(compiler.scratch(), "program").toFile();
        if (words.size() == 1 && SourceFile.isOne(words.get(0))) {
            SourceFile.Built built = new SourceFile(Path.of(words.get(0)), scratch.toPath()).build();
            return new Program(name, built.command(), hash(words), scratch, built.warnings(), "");
        }
        if (words.size() > 1 || !words.get(0).endsWith(".java")) {
            return new Program(name, words, hash(words), scratch, List.of(), "");
        }
        Path source = Path.of(words.get(0));
        SourceCompiler.Compiled compiled = compiler.compileFile(source);
        Path jar = compiled.jar();
        String mainClass = mainClass(source, jar)
                .orElseThrow(() -> new BadInputException(
                        words.get(0) + " has no main method; if it is a kernel, give it to --kernel-path"));
        List<String> command = java(jar + File.pathSeparator + OUR_CLASSES, mainClass);
        String warning = "a judge could not start it: its class is " + mainClass + ", and must be Main, in no package";
        return new Program(
                name,
                command,
                ContentHash.ofClasses(List.of(jar)),
                scratch,
                compiled.warnings(),
                mainClass.equals("Main") ? "" : warning);
    }

    /** Of several classes with a {@code main}, the one that the file is named after, or else {@code Main}. */
    private static Optional<String> mainClass(Path source, Path jar) throws IOException {
        List<String> worstToBest = List.of("Main.java", source.toFile().getName());
        List<Class<?>> mains = new ArrayList<>();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, Programs.class.getClassLoader())) {
            for (String name : ClassFiles.in(jar, any -> true).keySet()) {
                Class<?> type = loader.loadClass(name);
                if (Stream.of(type.getDeclaredMethods())
                        .anyMatch(method -> method.getName().equals("main"))) {
                    mains.add(type);
                }
            }
            return mains.stream()
                    .max(comparing(type -> worstToBest.lastIndexOf(type.getSimpleName() + ".java")))
                    .map(Class::getName);
        } catch (ClassNotFoundException | LinkageError e) {
            throw new BadInputException(source + ": cannot load its classes: " + e);
        }
    }

    private static List<String> java(String classPath, String... classAndArguments) {
        return Stream.of(List.of(Jvm.launcher(), "-cp", classPath), JAVA_FLAGS, List.of(classAndArguments))
                .flatMap(List::stream)
                .toList();
    }

    /** Names a program after the last file in its command, as a.py in {@code python3 a.py}, or else after its first word. */
    static String name(List<String> words) {
        File file = words.stream()
                .map(File::new)
                .filter(File::isFile)
                .reduce((earlier, later) -> later)
                .orElse(new File(words.get(0)));
        return NOT_IN_A_NAME.matcher(file.getName()).replaceAll("_");
    }

    private static String hash(List<String> words) throws IOException {
        List<byte[]> contents = new ArrayList<>();
        for (String word : words) {
            contents.add(new File(word).isFile() ? Files.readAllBytes(Path.of(word)) : (word + "\n").getBytes(UTF_8));
        }
        return ContentHash.of(contents.stream());
    }
}
