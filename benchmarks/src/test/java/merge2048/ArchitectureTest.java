package merge2048;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import merge2048.kernel.MergeKernel;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;

class ArchitectureTest {
    private static final String[] LIBRARY = {
        "merge2048.board", "merge2048.kernel", "merge2048.search", "merge2048.check"
    };
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("merge2048");

    /**
     * With one exception. Workload is promised to stay in the package of boards, and its played boards come from Game,
     * which needs a kernel. One hidden class that looks upward is a smaller evil than a second copy of the game.
     */
    @Test
    void packagesHaveNoCycles() {
        slices().matching("merge2048.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(name("merge2048.board.RandomGame"), resideInAnyPackage("merge2048.kernel"))
                .check(ALL);
    }

    @Test
    void theLibraryNeedsOnlyTheJdk() {
        classes()
                .that()
                .resideInAnyPackage(LIBRARY)
                .should()
                .onlyDependOnClassesThat(
                        resideInAnyPackage(LIBRARY).or(resideInAnyPackage("java..", "jdk..", "org.jspecify..")))
                .check(ALL);
    }

    @Test
    void aKernelLoadsWithoutTheVectorApiWhichOnlyItsWorkspaceTouches() {
        noClasses()
                .that()
                .areAssignableTo(MergeKernel.class)
                .or()
                .resideOutsideOfPackage("merge2048.kernel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(ALL);
    }

    /** The reports do read their templates, which are resources in the jar. */
    @Test
    void theModelItsFormatsTheStatisticsAndTheReportsOpenNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "merge2048.results",
                        "merge2048.results.format",
                        "merge2048.results.stats",
                        "merge2048.results.report")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage(
                                        "java.nio.file..",
                                        "java.nio.channels..",
                                        "java.net..",
                                        "merge2048.results.files")
                                .or(
                                        nameMatching(
                                                "java\\.io\\.(RandomAccess)?File.*|.*\\.(TextFile|BoardFiles|ObjectFile|TemporaryFolder)")))
                .check(ALL);
    }

    @Test
    void theModelKnowsNothingOfItsFormatsOrItsUsers() {
        classes()
                .that()
                .resideInAPackage("merge2048.results")
                .should()
                .onlyDependOnClassesThat(
                        resideInAnyPackage("merge2048.results").or(resideOutsideOfPackage("merge2048..")))
                .check(ALL);
    }

    @Test
    void onlyTheBoundaryParsesOrWritesCsvAndJson() {
        noClasses()
                .that()
                .resideOutsideOfPackage("merge2048.results.format")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("de.siegmar..", "com.google.gson..")
                .check(ALL);
    }

    @Test
    void aForkNeedsNothingOfTheRunner() {
        noClasses()
                .that()
                .resideInAPackage("merge2048.harness")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("merge2048.cli", "merge2048.timing", "merge2048.results..")
                .check(ALL);
    }

    @Test
    void onlyTimingStartsJmh() {
        noClasses()
                .that()
                .resideOutsideOfPackage("merge2048.timing")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("org.openjdk.jmh.runner.Runner")
                .check(ALL);
    }

    @Test
    void onlyTheCommandsKnowTheCommandLine() {
        noClasses()
                .that()
                .resideOutsideOfPackage("merge2048.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("merge2048.cli", "picocli")
                .check(ALL);
    }

    /** One property does carry a message: a flag on its command line tells a fork where its Assignment is. */
    @Test
    void noClassSetsASystemPropertyOrSleeps() {
        noClasses()
                .should()
                .callMethod(System.class, "setProperty", String.class, String.class)
                .orShould()
                .callMethod(Thread.class, "sleep", long.class)
                .orShould()
                .dependOnClassesThat()
                .haveSimpleName("LockSupport")
                .check(ALL);
    }

    @Test
    void benchmarksLiveInTheHarness() {
        methods()
                .that()
                .areAnnotatedWith(Benchmark.class)
                .should()
                .beDeclaredInClassesThat()
                .resideInAPackage("merge2048.harness")
                .check(ALL);
    }
}
