package merge2048.usercode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import merge2048.board.BadInputException;
import merge2048.input.TextFile;
import merge2048.process.Jvm;

/**
 * Compiles a user's sources into a jar. A jar, not a folder, because it can hold a class of any name in any locale.
 *
 * @param scratch the folder for the jars
 * @param release the oldest Java that must be able to load them
 * @param messages takes what the compiler has to say about sources that do not compile
 * @param libraries the jars that the sources may use
 * @param missingPackageAdvice what to tell the user if a source needs a package that is not there; may be empty
 */
public record SourceCompiler(
        Path scratch, int release, Consumer<String> messages, List<Path> libraries, String missingPackageAdvice) {
    /** A line such as {@code package boj.gold;}. */
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([^\\s;]+)\\s*;");

    /**
     * An error such as {@code package org.example does not exist}. The compiler says the same of {@code Map.Entry} if the
     * import of {@code Map} is missing, so the name must start in lower case.
     */
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package [a-z]\\S* does not exist");

    /** The warnings that point at a wrong program, and not merely at its style. */
    private static final String LINT = "-Xlint:divzero,empty,fallthrough";

    /** The classes, and the compiler's warnings, one line each. */
    public record Compiled(Path jar, List<String> warnings) {}

    /** For sources that may use the JDK and our library alone. */
    public SourceCompiler(Path scratch, int release, Consumer<String> messages) {
        this(scratch, release, messages, List.of(), "");
    }

    /** For kernels, which may also use libraries of the user's. */
    public SourceCompiler forKernels(List<Path> jars) {
        return new SourceCompiler(
                scratch, release, messages, jars, "; if a jar holds it, add that jar as another --kernel-path");
    }

    /**
     * One file by itself, as a judge compiles it: a file beside it may be another solution, named {@code Queue.java}. If
     * that fails, it gets whatever it uses of the files beside it or of its source tree.
     */
    public Compiled compileFile(Path source) throws IOException {
        String text = TextFile.read(source.toString());
        try {
            SourceCompiler silent = new SourceCompiler(scratch, release, unheard -> {}, libraries, "");
            return silent.compile(source, List.of(source), List.of());
        } catch (BadInputException alone) {
            return compile(source, List.of(source), rootsOf(source, text));
        }
    }

    /** The folders in which the compiler may look for the classes that a source uses. */
    private List<Path> rootsOf(Path source, String text) throws IOException {
        Path folder = source.toAbsolutePath().normalize().resolveSibling("");
        Matcher declared = PACKAGE.matcher(text);
        if (!declared.find()) {
            return List.of(folder);
        }
        Path packageFolders = Path.of(declared.group(1).replace('.', File.separatorChar));
        Path top = folder.resolve("../".repeat(packageFolders.getNameCount())).normalize();
        Path root = folder.endsWith(packageFolders) ? top : copyUnder(packageFolders, folder);
        return List.of(root, folder);
    }

    /** The compiler looks for a sibling only under folders that spell its package, so this makes such a tree. */
    private Path copyUnder(Path packageFolders, Path folder) throws IOException {
        Path root = Files.createTempDirectory(scratch, "sources");
        Path copies = Files.createDirectories(root.resolve(packageFolders));
        try (Stream<Path> siblings = Files.list(folder)) {
            for (Path sibling : siblings.filter(SourceCompiler::isSource).toList()) {
                Files.copy(sibling, copies.resolve(sibling.getFileName()));
            }
        }
        return root;
    }

    public static List<Path> sourcesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("."))) { // the dot follows a link to a folder
            Stream<Path> sources = files.filter(SourceCompiler::isSource);
            return sources.map(Path::normalize).sorted().toList();
        }
    }

    private static boolean isSource(Path file) {
        return file.toString().endsWith(".java") && !file.endsWith("module-info.java") && Files.isRegularFile(file);
    }

    public Compiled compile(Path given, List<Path> sources, List<Path> roots) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BadInputException(given + ": this Java has no compiler; use a JDK, or give a jar");
        }
        String classPath = System.getProperty("java.class.path");
        if (!libraries.isEmpty()) {
            classPath += File.pathSeparator + joined(libraries);
        }
        List<String> options =
                new ArrayList<>(List.of("-proc:none", LINT, "-cp", classPath, "-sourcepath", joined(roots)));
        if (release < Runtime.version().feature()) {
            options.add("--release=" + release);
        }
        if (Jvm.jdkHasVectorModule()) {
            options.add(Jvm.ADD_VECTOR_MODULE);
        }
        Path jar = Files.createTempDirectory(scratch, "kernel").resolve("classes.jar");
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        // All that the file manager reports is bytes that are not UTF-8, which do no harm in a comment.
        try (StandardJavaFileManager files = javac.getStandardFileManager(report -> {}, Locale.ROOT, UTF_8);
                FileSystem classes = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes.getPath("/")));
            List<Source> units = sources.stream().map(Source::new).toList();
            if (!javac.getTask(null, files, said, options, null, units).call()) {
                said.getDiagnostics().stream()
                        .filter(report -> report.getKind() != Diagnostic.Kind.WARNING)
                        .forEach(report -> report.toString().lines().forEach(messages));
                throw new BadInputException(given + " does not compile" + missingPackage(said));
            }
        }
        List<String> warnings = said.getDiagnostics().stream()
                .filter(report -> report.getKind() == Diagnostic.Kind.WARNING && report.getSource() != null)
                .flatMap(report -> report.toString().lines().limit(1))
                .toList();
        return new Compiled(jar, warnings);
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** The end of the error's line: the first missing package and the advice, or nothing. */
    private String missingPackage(DiagnosticCollector<JavaFileObject> said) {
        return said.getDiagnostics().stream()
                .map(report -> report.getMessage(Locale.ROOT))
                .filter(MISSING_PACKAGE.asMatchPredicate())
                .findFirst()
                .map(error -> ": " + error + missingPackageAdvice)
                .orElse("");
    }

    /** A source whose public class may have any name: judges ask for {@code Main}, whatever the file is called. */
    private static final class Source extends SimpleJavaFileObject {
        private final Path file;

        Source(Path file) {
            super(file.toUri(), Kind.SOURCE);
            this.file = file;
        }

        @Override
        public String getName() {
            return file.toString();
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return TextFile.read(file.toString());
        }

        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info") || super.isNameCompatible(name, kind);
        }
    }
}
