package dev.waybake.jobs;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.waybake.internal.tables.PortalKinds;
import dev.waybake.jobs.bake.Outcome;
import dev.waybake.jobs.spark.SparkBake;
import dev.waybake.jobs.spark.SparkDistances;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The boundaries between the modules, and between the packages. */
final class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.waybake");

    private static final Pattern PACKAGE = Pattern.compile("`(dev\\.waybake[a-z.]*|\\.[a-z.]+)`");

    @Test
    void eachPackageOfCoreUsesOnlyThoseAboveItInTheManual() throws IOException {
        Map<String, Integer> layers = documentedLayers();
        Set<String> packages = new TreeSet<>();
        Set<String> upward = new TreeSet<>();
        for (JavaClass type : PRODUCT.that(resideOutsideOfPackage("dev.waybake.jobs.."))) {
            String user = type.getPackageName();
            packages.add(user);
            for (Dependency dependency : type.getDirectDependenciesFromSelf()) {
                String used = dependency.getTargetClass().getPackageName();
                if (!used.equals(user)
                        && layers.getOrDefault(used, -1) >= layers.getOrDefault(user, Integer.MAX_VALUE)) {
                    upward.add(dependency.getDescription());
                }
            }
        }
        assertEquals(packages, layers.keySet(), "the packages in docs/how-it-works.md");
        assertEquals(Set.of(), upward);
    }

    @Test
    void oneClassKnowsTheKindsOfPortals() {
        String[] kinds = {"dev.waybake.internal.index.corner", "dev.waybake.internal.index.lattice"};
        noClasses()
                .that()
                .resideOutsideOfPackages(kinds)
                .and()
                .doNotBelongToAnyOf(PortalKinds.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(kinds)
                .check(PRODUCT);
    }

    @Test
    void noPublicSignatureShowsAnInternalType() {
        List<String> signatures = new ArrayList<>();
        for (JavaClass type : PRODUCT.that(resideInAnyPackage("dev.waybake", "dev.waybake.map")
                .or(belongToAnyOf(SparkBake.class, SparkDistances.class, Outcome.class)))) {
            if (type.getModifiers().contains(JavaModifier.PUBLIC)) {
                Class<?> api = type.reflect();
                signatures.add(
                        api.toGenericString() + api.getGenericSuperclass() + List.of(api.getGenericInterfaces()));
                Stream.of(api.getDeclaredFields()).forEach(field -> signatures.add(field.toGenericString()));
                Stream.of(api.getDeclaredMethods(), api.getDeclaredConstructors())
                        .flatMap(Stream::of)
                        .forEach(member -> signatures.add(member.toGenericString()));
            }
        }
        signatures.removeIf(signature -> !signature.matches("(public|protected) .*"));
        assertTrue(signatures.stream().anyMatch(signature -> signature.contains("SparkBake.withListener")));
        signatures.removeIf(signature -> !signature.matches(".*(\\.internal\\.|nanojson|parquet).*"));
        assertEquals(List.of(), signatures);
    }

    @Test
    void importingSparkAndTheCommandLineStayApart() {
        noClasses()
                .that()
                .resideInAPackage("dev.waybake.jobs.input..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.waybake.jobs.bake", "dev.waybake.jobs.spark")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.waybake.jobs.cli")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.waybake.jobs.cli", "picocli..")
                .check(PRODUCT);
    }

    @Test
    void coreKnowsNothingOfTheJobsOrTheDesktop() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.waybake.jobs..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.waybake.jobs..", "java.awt..", "javax..", "picocli..")
                .check(PRODUCT);
    }

    @Test
    void onlyOnePackageNeedsSpark() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.waybake.jobs.spark")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.spark..", "org.apache.hadoop..", "scala..")
                .check(PRODUCT);
    }

    @Test
    void verifySharesNoLogicWithWhatItChecks() {
        noClasses()
                .that()
                .resideInAPackage("dev.waybake.jobs.verify")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.waybake.internal.space",
                        "dev.waybake.internal.hub",
                        "dev.waybake.internal.bake",
                        "dev.waybake.internal.index..",
                        "dev.waybake.internal.live")
                .check(PRODUCT);
    }

    @Test
    void packagesFormNoCycle() {
        slices().assignedFrom(new EachPackage()).should().beFreeOfCycles().check(PRODUCT);
    }

    /** Each package in the first column of the manual's table, with the number of its row. */
    private static Map<String, Integer> documentedLayers() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../docs/how-it-works.md")).stream()
                .dropWhile(line -> !line.startsWith("| Package |"))
                .takeWhile(line -> line.startsWith("|"))
                .toList();
        Map<String, Integer> layers = new TreeMap<>();
        for (int row = 0; row < rows.size(); row++) {
            Matcher name = PACKAGE.matcher(rows.get(row).split("\\|")[1]);
            while (name.find()) {
                layers.put(name.group(1).replaceFirst("^\\.", "dev.waybake.internal."), row);
            }
        }
        return layers;
    }

    /** A pattern would leave out {@code dev.waybake} itself. */
    private static final class EachPackage implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(type.getPackageName());
        }

        @Override
        public String getDescription() {
            return "each package";
        }
    }
}
