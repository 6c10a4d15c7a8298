package dsotool.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Holds the code to the shape that docs/architecture.md describes. */
class ArchitectureTest {
  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .withImportOption(location -> !location.contains("/testing/"))
          .importPackages("dsotool");

  /** By the package below {@code dsotool}. */
  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          "files",
          List.of(),
          "protocol",
          List.of(),
          "net",
          List.of("protocol"),
          "ids",
          List.of("protocol"),
          "db",
          List.of(),
          "captures",
          List.of("protocol"),
          "instrument",
          List.of("captures"),
          "emulator",
          List.of("protocol", "net", "db", "captures"),
          "bot",
          List.of("protocol", "net", "db", "captures"),
          "cli",
          List.of("protocol", "net", "ids", "db", "captures", "instrument", "emulator", "bot"));

  @Test
  void aModuleUsesOnlyTheModulesThatItMay() {
    assertThat(CODE.size()).isGreaterThan(300);
    for (JavaClass type : CODE) {
      String module = moduleOf(type);
      List<String> used =
          type.getDirectDependenciesFromSelf().stream()
              .map(dependency -> dependency.getTargetClass().getBaseComponentType())
              .filter(target -> target.getName().startsWith("dsotool."))
              .map(ArchitectureTest::moduleOf)
              .filter(
                  other ->
                      !other.equals(module)
                          && !(other.equals("files") && !module.equals("protocol")))
              .distinct()
              .toList();
      assertThat(used).as(type.getName()).isSubsetOf(MAY_USE.get(module));
    }
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("dsotool.(**)").should().beFreeOfCycles().check(CODE);
  }

  @Test
  void theTwoGamesNeverImportEachOther() {
    noClasses()
        .that()
        .resideInAPackage("..pc..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..ps2..")
        .check(CODE);
    noClasses()
        .that()
        .resideInAPackage("..ps2..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..pc..")
        .check(CODE);
  }

  @Test
  void theCoreHasNoSocketFileThreadOrClock() {
    var core =
        noClasses()
            .that()
            .resideInAnyPackage(
                "dsotool.protocol..", "dsotool.emulator.pc.world..", "dsotool.emulator.pc.view..");
    core.should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "java.net..",
            "java.nio.file..",
            "java.nio.channels..",
            "java.sql..",
            "java.util.concurrent",
            "io.netty..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Thread.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Instant.class, "now")
        .check(CODE);
  }

  @Test
  void theCoreKnowsNoFeature() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "..pc.world..", "..pc.view..", "..pc.feature", "..pc.saved..", "..pc.map..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..pc.features..")
        .check(CODE);
  }

  @Test
  void featuresMeetOnlyThroughTheCore() {
    slices()
        .matching("dsotool.emulator.pc.features.(*)..")
        .should()
        .notDependOnEachOther()
        .check(CODE);
  }

  @Test
  void rulesImportNoWireType() {
    noClasses()
        .that()
        .resideInAPackage("dsotool.emulator.pc.world..")
        .or(
            resideInAPackage("..pc.features.*..")
                .and(not(nameMatching(".*(Feature|Handler|Presenter)(\\$.*)?"))))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "dsotool.protocol.pc.command..",
            "dsotool.protocol.pc.message..",
            "dsotool.protocol.wire..",
            "..pc.view..")
        .check(CODE);
  }

  @Test
  void nettyStaysAtTheEdge() {
    classes()
        .that()
        .resideOutsideOfPackage("dsotool.net..")
        .should()
        .onlyDependOnClassesThat()
        .resideOutsideOfPackage("io.netty..")
        .check(CODE);
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(
            CODE.stream()
                .map(JavaClass::getPackage)
                .distinct()
                .filter(each -> !each.isAnnotatedWith(NullMarked.class))
                .map(each -> each.getName()))
        .isEmpty();
  }

  private static String moduleOf(JavaClass type) {
    return type.getName().split("\\.", -1)[1];
  }
}
