package dsotool.emulator.pc.world.content;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.GameMap;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Tuning;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnPlannerTest {
  private static final GameData DATA = ClientData.loadSample();

  @ParameterizedTest
  @CsvSource({"s03_cellar, 14", "s03_cellar_01, 29"})
  void oneVariantOfAnAreaIsFilledWithOrdinaryLocalsOutsideTheClearBox(String access, int count) {
    List<Spawn> inAreas =
        plan(access, Content.NONE).stream().filter(spawn -> spawn.respawnSeconds() == 30).toList();

    assertThat(inAreas)
        .hasSize(count)
        .allSatisfy(
            spawn -> {
              assertThat(spawn.monster().id()).isEqualTo("s03_grub");
              assertThat(spawn.home().y()).isEqualTo(-6);
              assertThat(
                      Math.max(Math.abs(spawn.home().x() + 110), Math.abs(spawn.home().z() - 60)))
                  .isGreaterThan(18);
            });
  }

  @Test
  void aMapThatAsksForThousandsGetsTheCap() {
    assertThat(plan("s04_deep_roots", Content.NONE)).hasSize(Rules.MAX_AREA_CREATURES);
  }

  @Test
  void aSpecialAreaIsFilledOnlyIfTheOperatorNamesItsList() {
    Monster puffcap = DATA.monsters().find("s01_puffcap").orElseThrow();
    Content content =
        new Content(
            Map.of("list_s03_swarm", List.of(puffcap)), Map.of(), Set.of(), Map.of(), Rates.USUAL);

    assertThat(plan("s03_cellar", content))
        .filteredOn(spawn -> spawn.monster().equals(puffcap))
        .hasSize(16);
  }

  private static List<Spawn> plan(String access, Content content) {
    GameMap map = DATA.maps().load(access);
    return new SpawnPlanner(DATA, content, Tuning.NONE)
        .plan(map, map.defaultEntry().orElseThrow().position(), new Random(1));
  }
}
