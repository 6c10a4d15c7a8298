package dsotool.emulator.pc.world;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.Spawn;
import dsotool.emulator.pc.world.rule.Rules;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** On the mill's mesh, with only the creatures that a test spawns. */
class GroundTest {
  private static final Monster RAT = PcTestServer.SAMPLE.monsters().find("s05_rat").orElseThrow();

  private final TestWorld world =
      new TestWorld(
          PcTestServer.SAMPLE,
          Content.NONE,
          PcTestServer.SAMPLE.maps().resolve("s05_mill").orElseThrow(),
          new Tuning(0, null, 0, null, null, null));
  private final Player player = world.enter(CharClass.MAGE);

  @Test
  void aRoughEntryIsPutOnTheGround() {
    assertThat(player.position()).isEqualTo(new Point(6, 0, 6));
  }

  @Test
  void aWallHidesAPlayerAndStopsAShotAndAHurtCreatureWalksAroundIt() {
    put(39, 0, 7);
    Creature rat = spawn(RAT, 41, 0, 12);
    world.pass(2);
    world.cast(player, firstSkill(), rat);
    assertThat(world.hits).isEmpty();

    rat.target = player;
    for (int tick = 0; tick < 100; tick++) {
      world.pass(0.04);
      assertThat(world.map.terrain().snap(rat.position(), 0)).isPresent();
    }
    assertThat(world.hits).isNotEmpty();
  }

  @Test
  void nobodyOnTheBridgeNoticesWhoPassesBelow() {
    put(26, 0, 6);
    Creature rat = spawn(RAT, 26, 5, 7);
    world.pass(3);

    assertThat(rat.position()).isEqualTo(new Point(26, 6, 7));
    assertThat(world.hits).isEmpty();
  }

  @Test
  void aTrapFiresAlongItsHeadingAndCannotBeHarmed() {
    Creature trap =
        spawn(PcTestServer.SAMPLE.monsters().find("s05_dart_trap").orElseThrow(), 50, 0, 10);
    put(54, 0, 10);
    world.pass(3);
    world.cast(player, firstSkill(), trap);
    assertThat(world.hits).allMatch(hit -> hit.victim() == trap && hit.amount() == 0);

    put(50, 0, 6);
    world.pass(3);
    assertThat(world.hits).anyMatch(hit -> hit.victim() == player);
    assertThat(trap.position()).isEqualTo(new Point(50, 0, 10));
  }

  @Test
  void aMoveOffTheGroundOntoAnIslandOrAnotherFloorIsRefused() {
    put(59, 0, 6);
    world.pass(1);
    assertThat(move(62, 0, 6)).isFalse();
    assertThat(move(65, 0, 6)).isFalse();
    put(26, 0, 6);
    assertThat(move(26, 6, 6)).isFalse();
    assertThat(move(26, 0, 8.5)).as("a little beside the mesh").isTrue();
  }

  @Test
  void aStalledLinkIsNotPulledBackAndDoubleSpeedIs() {
    double speed = player.playerClass().body().runSpeed();
    world.pass(9);
    for (double x = 6; x < 6 + 9 * speed; x += 0.4) {
      assertThat(move(x, 0, 6)).isTrue();
    }

    int admitted = 0;
    for (int second = 0; second < 40; second++) {
      world.pass(1);
      admitted +=
          move(player.position().x() + (player.position().x() > 30 ? -2 : 2) * speed, 0, 6) ? 1 : 0;
    }
    assertThat(admitted).isBetween(20, 32);
  }

  @Test
  void aClientIsShownTheNearestOfACrowd() {
    put(41, 0, 6);
    IntStream.range(0, 300)
        .forEach(
            i ->
                spawn(PcTestServer.SAMPLE.monsters().find("s03_grub_egg").orElseThrow(), 58, 0, 6));
    world.pass(1);
    Creature near = spawn(RAT, 42, 0, 6);
    world.pass(1);

    assertThat(player.inView.size()).isEqualTo(1 + Rules.CREATURES_SHOWN);
    assertThat(player.inView.has(near.id())).isTrue();
  }

  @Test
  void whenMoreAppearAtOnceThanFitTheFarthestAreLeftOut() {
    put(41, 0, 6);
    Monster egg = PcTestServer.SAMPLE.monsters().find("s03_grub_egg").orElseThrow();
    // Over half as far as the others, so that no later swap could mend a wrong choice.
    List<Creature> near = new ArrayList<>();
    for (int i = 0; i < Rules.CREATURES_SHOWN; i++) {
      spawn(egg, 58, 0, 6);
      near.add(spawn(egg, 54, 0, 6));
    }
    world.pass(1);

    assertThat(near).allMatch(creature -> player.inView.has(creature.id()));
  }

  private String firstSkill() {
    return PcTestServer.SAMPLE.skills().all().stream()
        .filter(skill -> skill.bullet().isPresent() && player.playerClass().canCast(skill, 1))
        .findFirst()
        .orElseThrow()
        .id();
  }

  private Creature spawn(Monster monster, float x, float y, float z) {
    return world.map.spawn(new Spawn(monster, 1, new Point(x, y, z), 0, 0));
  }

  private void put(float x, float y, float z) {
    world.map.teleport(player, new Spot(new Point(x, y, z), 0));
  }

  private boolean move(double x, double y, double z) {
    return world.map.move(player, new Spot(new Point((float) x, (float) y, (float) z), 0), 0, 1);
  }
}
