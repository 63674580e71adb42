package dev.wend.spark;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayeringTest {
  @Test
  void needsTheEngineOnlyToSearchAndTheCommandLineOnlyToSubmit() {
    JavaClasses own =
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.wend.spark");
    noClasses()
        .that()
        .resideOutsideOfPackages("..breadth", "..deepening")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.wend.engine..")
        .check(own);
    noClasses()
        .that()
        .resideOutsideOfPackage("..submit")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.wend.cli..")
        .check(own);
  }
}
