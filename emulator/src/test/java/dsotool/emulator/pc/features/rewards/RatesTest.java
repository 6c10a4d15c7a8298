package dsotool.emulator.pc.features.rewards;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.CharClass;
import dsotool.db.template.MonsterStats;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.Drops;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.ContentReader;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RatesTest {
  @ParameterizedTest
  @CsvSource({"0, 0, 0", "1, 1, 1", "2.5, 10, 3"})
  void theyMultiplyWhatAKillGives(double experience, int gold, int drops) {
    Content content =
        ContentReader.read(
            Map.of(
                "rates", Map.of("experience", experience, "gold", gold, "drops", drops),
                "loot", Map.of("default", Map.of("item-chance", 1, "gold-chance", 1))),
            PcTestServer.SAMPLE);
    TestWorld world = new TestWorld(PcTestServer.SAMPLE, content);
    Player warrior = world.enter(CharClass.WARRIOR);
    List<Drop> fallen = new ArrayList<>();
    world.map.context().events().listen(Drops.Dropped.class, event -> fallen.add(event.drop()));
    Creature weak = world.dummy(new MonsterStats(1, 0, 0, 0, 0, Map.of(), 40), 2);

    world.cast(warrior, "warrior_thump", weak);

    assertThat(warrior.experience()).isEqualTo(Math.round(weak.experience() * experience));
    assertThat(fallen).filteredOn(drop -> drop.kind() != Drop.Kind.COINS).hasSize(drops);
    assertThat(fallen)
        .filteredOn(drop -> drop.kind() == Drop.Kind.COINS)
        .hasSize(Integer.signum(gold))
        .allMatch(coins -> coins.item().amount() % gold == 0 && coins.item().amount() >= gold);
  }
}
