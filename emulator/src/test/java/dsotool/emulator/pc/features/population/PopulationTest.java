package dsotool.emulator.pc.features.population;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.GameData;
import dsotool.db.map.Point;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.ContentReader;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PopulationTest {
  private static final GameData DATA = PcTestServer.SAMPLE;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"s03_cellar, 14", "s03_cellar_01, 28"})
  void oneVariantOfAnAreaIsFilledWithOrdinaryLocalsOutsideTheClearBox(String access, int count) {
    List<Creature> inAreas =
        creatures(DATA, access).stream()
            .filter(each -> each.position().distanceTo(new Point(-60, 0, 60)) > 0)
            .toList();

    assertThat(inAreas)
        .hasSize(count)
        .allSatisfy(
            each -> {
              assertThat(each.template().id()).isEqualTo("s03_grub");
              assertThat(each.position().y()).isEqualTo(-6);
              assertThat(
                      Math.max(
                          Math.abs(each.position().x() + 110), Math.abs(each.position().z() - 60)))
                  .isGreaterThan(18);
              assertThat(inAreas)
                  .filteredOn(other -> other.position().distanceTo(each.position()) < 0.75)
                  .hasSize(1);
            })
        .as("a pack")
        .anyMatch(
            each ->
                inAreas.stream()
                        .filter(other -> other.position().distanceTo(each.position()) <= 2)
                        .count()
                    > 1);
  }

  @Test
  void aMapThatAsksForThousandsGetsTheCapAndAnotherMapsMeshIsNotUsed() {
    assertThat(creatures(DATA, "s04_deep_roots")).hasSize(Rules.MAX_AREA_CREATURES);
  }

  @Test
  void aSpecialAreaIsFilledOnlyIfTheOperatorNamesItsList() {
    Content content =
        ContentReader.read(
            Map.of("spawn-lists", Map.of("list_s03_swarm", List.of("s01_puffcap"))), DATA);
    TestWorld world =
        new TestWorld(DATA, content, DATA.maps().resolve("s03_cellar").orElseThrow(), Tuning.NONE);

    assertThat(
            world
                .map
                .creatures()
                .filter(each -> each.template().id().equals("s01_puffcap"))
                .count())
        .isBetween(10L, 16L);
  }

  @Test
  void aListsWordsChooseItsSpeciesAndOneIsAChampion() {
    List<Creature> mill = creatures(DATA, "s05_mill");

    assertThat(mill.stream().map(each -> each.template().id()).distinct())
        .containsExactlyInAnyOrder("s05_rat", "s05_statue", "s05_dart_trap");
    assertThat(mill)
        .filteredOn(each -> each.template().rank().equals("Rank_champion"))
        .singleElement()
        .matches(each -> each.maxHealth() == 36);
  }

  @Test
  void aBossMapHasOnlyWhatIsPlaced() {
    GameData data =
        PcTestServer.sampleWith(folder, "UPDATE _Template_MapTemplate SET AreaType = 'Boss'");

    assertThat(creatures(data, "s03_cellar")).hasSize(1);
  }

  @Test
  void aDifficultyPutsCreaturesAboveThePlayerAndATemplateKeepsItsOwnGrowth() {
    GameData data =
        PcTestServer.sampleWith(
            folder, "UPDATE _Template_Monster SET CharLevel = 5 WHERE Id = 's05_statue'");
    Predicate<Creature> statue = each -> each.template().id().equals("s05_statue");

    assertThat(creatures(data, "s05_mill"))
        .filteredOn(statue)
        .extracting(Creature::level, Creature::maxHealth)
        .containsExactly(tuple(5, 12L));
    // 12 x (5 / 4) / (8 / 4) x 3
    assertThat(creatures(data, "s05_mill_01"))
        .filteredOn(statue)
        .extracting(Creature::level, Creature::maxHealth)
        .containsExactly(tuple(2, 23L));
  }

  private static List<Creature> creatures(GameData data, String access) {
    return new TestWorld(data, access).map.creatures().toList();
  }
}
