package dev.enfilade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.enfilade";

    /** A package uses only those in earlier rows. */
    private static final List<String> ROWS = List.of(
            "geometry",
            "incremental",
            "plan",
            "repair|catalogue",
            "locations|knowledge",
            "areas|pathways",
            "analysis",
            "story|furnish",
            "crowd|conversation",
            "play",
            "checks|drawing",
            "formats",
            "survey",
            "formats\\.\\w+",
            "files",
            "editor|api",
            "ui|cli",
            "");

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @Test
    void packagesUseOnlyThoseAboveThem() {
        List<String> upwards = PRODUCT.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                .filter(use -> !use.getTargetClass()
                        .getPackageName()
                        .equals(use.getOriginClass().getPackageName()))
                .filter(use -> row(use.getTargetClass()) >= row(use.getOriginClass()))
                .map(use -> use.getDescription())
                .toList();

        assertThat(PRODUCT.size()).isGreaterThan(50);
        assertThat(upwards).isEmpty();
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".ui")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "org.kordamp..")
                .check(PRODUCT);
    }

    @Test
    void nothingUsesTheNetwork() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.net\\.(http\\..*|.*Socket.*|.*Connection|Inet.*)|java\\.nio\\.channels\\..*Socket.*")
                .check(PRODUCT);
    }

    private static int row(JavaClass type) {
        String name = type.getPackageName().substring(ROOT.length()).replaceFirst("^\\.", "");
        return IntStream.range(0, ROWS.size())
                .filter(row -> name.matches(ROWS.get(row)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("the package " + name + " has no row"));
    }
}
