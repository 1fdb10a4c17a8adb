package dev.waybake.jobs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.junit.jupiter.api.Test;

/** The boundaries between the modules, and between the packages. */
final class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("dev.waybake");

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
