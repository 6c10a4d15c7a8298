package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Point;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldFile;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.message.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How creatures behave, and who hears of them. */
class CreaturesTest {
  @TempDir Path data;

  @Test
  void theyNoticeChaseKeepApartStopInReachAndSwingOnTime() {
    try (PcTestServer pc =
        new TestMap()
            .with("s01_mossling", 9, 0)
            .with("s01_mossling", 9, 0)
            .with("s01_mossling", 9.2, 0)
            .creatureDamage(2)
            .open(data)) {
      TestPlayer player = pc.enter("Ann").pass(3);
      assertThat(player.heard(Move.class, player.sees(KnownActor.Kind.CREATURE).get(0))).isEmpty();

      player.jumpTo(TestMap.at(4.5, 0)).pass(8);
      List<KnownActor> pack = player.sees(KnownActor.Kind.CREATURE);
      assertThat(pack)
          .allSatisfy(
              each ->
                  assertThat(each.position().distanceTo(player.self().position()))
                      .isBetween(0.9, 1.85));
      assertThat(pack)
          .allSatisfy(
              each ->
                  assertThat(pack)
                      .filteredOn(other -> other.position().distanceTo(each.position()) < 0.7)
                      .hasSize(1));

      List<Integer> swings =
          player.heard(TargetSkill.class, pack.get(0)).stream()
              .map(swing -> swing.base().startTick())
              .toList();
      assertThat(
              IntStream.range(1, swings.size()).map(i -> swings.get(i) - swings.get(i - 1)).boxed())
          .isNotEmpty()
          .allMatch(gap -> gap >= 30 && gap <= 40);
      assertThat(player.heard(Hit.class))
          .filteredOn(hit -> hit.attacker() == pack.get(0).id())
          .isNotEmpty()
          .allMatch(hit -> swings.contains(hit.tick() - 6) && hit.damage() == 2);
    }
  }

  @Test
  void oneThatIsStuckBehindAnotherGoesRoundIt() {
    try (PcTestServer pc = new TestMap().withDummy(3, 0).with("s01_mossling", 4.5, 0).open(data)) {
      assertThat(pc.enter("Ann").pass(4).heard(TargetSkill.class)).isNotEmpty();
    }
  }

  @Test
  void oneThatIsLedTooFarGoesHomeAndHeals() {
    try (PcTestServer pc = new TestMap().with("s01_mossling", 2, 0).creatureDamage(0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor mossling = player.sees(KnownActor.Kind.CREATURE).get(0);
      player.cast("warrior_thump", mossling);
      assertThat(mossling.health()).isLessThan(mossling.maxHealth());
      player.jumpTo(TestMap.at(28, 0)).pass(5);
      assertThat(mossling.position().x()).isGreaterThan(TestMap.at(15, 0).x());
      player.pass(9);
      assertThat(mossling.position().distanceTo(TestMap.at(2, 0))).isLessThan(0.1);
      assertThat(mossling.health()).isEqualTo(mossling.maxHealth());
      assertThat(player.heard(TargetSkill.class)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({"mage_sleet, 3.2, 3.6", "mage_numb, 1.5, 1.8"})
  void aSlowReallySlows(String skill, double least, double most) {
    try (PcTestServer pc = new TestMap().with("s01_mossling", 10, 0).open(data)) {
      TestPlayer player = pc.enter("Ann", CharClass.MAGE);
      KnownActor mossling = player.sees(KnownActor.Kind.CREATURE).get(0);
      Point before = player.cast(skill, mossling).self().position();
      double start = mossling.position().distanceTo(before);
      player.pass(0.96);
      assertThat(start - mossling.position().distanceTo(before)).isBetween(least, most);
    }
  }

  @Test
  void aStunReallyStuns() {
    try (PcTestServer pc =
        new TestMap().with("s01_mossling", 1.5, 0).creatureHealth(1000).open(data)) {
      TestPlayer player = pc.enter("Ann");
      pc.operate("level Ann 3");
      KnownActor mossling = player.sees(KnownActor.Kind.CREATURE).get(0);
      player.cast("warrior_stomp", mossling).heard.clear();
      player.jumpTo(TestMap.at(-3, 0)).pass(0.5);
      assertThat(player.heard).noneMatch(each -> each.actor() == mossling.id());
      assertThat(player.pass(3).heard(TargetSkill.class, mossling)).isNotEmpty();
    }
  }

  @Test
  void theDeadLieVanishAndReturnInTheirSlotUnderANewGeneration() {
    try (PcTestServer pc =
        new TestMap().with("s01_mossling", 2, 0).playerDamage(500).dropping(0, 0).open(data)) {
      TestPlayer player = pc.enter("Ann");
      KnownActor first = player.sees(KnownActor.Kind.CREATURE).get(0);
      player.heard.clear();
      player.cast("warrior_thump", first).pass(2);
      assertThat(player.commandNames())
          .containsSubsequence("Hit", "Kill", "XpChanged")
          .doesNotContain("DiscardMonster");
      assertThat(player.pass(1).heard(DiscardMonster.class, first)).hasSize(1);
      assertThat(player.pass(21).sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::id)
          .containsExactly(first.id() + 0x10000);
    }
  }

  @Test
  void aPlayerHearsOnlyOfWhatIsNearAndIsToldAgainOnComingBack() {
    try (PcTestServer pc =
        new TestMap()
            .with("s01_mossling", 15, 0)
            .with("s01_stump_king", 100, 0)
            .patrol(3)
            .open(data)) {
      TestPlayer player = pc.enter("Ann").pass(10);
      KnownActor mossling = player.sees(KnownActor.Kind.CREATURE).get(0);
      assertThat(player.heard(NewMonster.class))
          .map(NewMonster::template)
          .containsExactly("s01_mossling");
      assertThat(player.heard(Move.class, mossling)).isNotEmpty();
      assertThat(mossling.position().distanceTo(TestMap.at(15, 0))).isLessThan(3.01);

      List<KnownActor> afar = player.jumpTo(TestMap.at(80, 0)).sees(KnownActor.Kind.CREATURE);
      assertThat(afar).map(KnownActor::name).containsExactly("s01_stump_king");
      assertThat(afar.get(0).effects()).singleElement().matches(EffectElement::permanent);
      assertThat(player.jumpTo(PcTestServer.ENTRY).sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::id)
          .containsExactly(mossling.id());
    }
  }

  @Test
  void aClientThatFallsBehindGetsOnlyEachActorsLatestMove() {
    try (PcTestServer pc =
        new PcTestServer(
            data, PcTestServer.world(Content.NONE, new Tuning(200, null, 5, null, null, 0)))) {
      TestPlayer player = pc.enter("Ann").pass(10);
      player.heard.clear();
      int inFiveSeconds = player.pass(5).heard(Move.class).size();

      player.heard.clear();
      pc.network.dropWhen((route, payload) -> route.local().equals(pc.server.address(Tier.MAP)));
      pc.pass(5);
      pc.network.dropWhen((route, payload) -> false);
      player.until(
          () ->
              player.heard(Move.class).stream()
                  .anyMatch(move -> move.startTick() >= player.client.tick() - 5));
      List<Integer> ticks =
          player.heard(Move.class).stream().map(Move::startTick).distinct().toList();
      assertThat(inFiveSeconds).isGreaterThan(2000);
      assertThat(
              IntStream.range(1, ticks.size())
                  .map(i -> ticks.get(i) - ticks.get(i - 1))
                  .max()
                  .orElseThrow())
          .as("ticks with no Move kept")
          .isGreaterThan(25);
    }
  }

  @ParameterizedTest
  @CsvSource({"30, true", "100, false"})
  void aFarFightInACrowdComesWithoutCastsAndKeepsItsHealthBars(int creatures, boolean hearsCasts) {
    try (PcTestServer pc =
        new PcTestServer(
            data,
            PcTestServer.world(Content.NONE, new Tuning(creatures, 22.0, 0, null, null, 1)))) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.player(2).enterAs("Bob", CharClass.WARRIOR);
      pc.operate("teleport Bob 2 0 40");
      bob.until(() -> bob.self().health() < bob.self().maxHealth() * 0.7).pass(0.2);

      assertThat(bob.heard(SkillUse.class)).isNotEmpty();
      assertThat(!ann.heard(SkillUse.class).isEmpty()).isEqualTo(hearsCasts);
      assertThat(ann.sees(KnownActor.Kind.PLAYER).get(0).health())
          .isCloseTo(bob.self().health(), within(bob.self().maxHealth() / 10 + 1));
    }
  }

  @Test
  void theFlagsPlaceSoManyAtSuchADistanceWithSuchHealth() {
    try (PcTestServer pc =
        new PcTestServer(
            data, PcTestServer.world(Content.NONE, new Tuning(40, 20.0, 0, 77, null, null)))) {
      assertThat(pc.enter("Ann").sees(KnownActor.Kind.CREATURE))
          .hasSize(40)
          .allMatch(
              each ->
                  each.maxHealth() == 77
                      && Math.abs(each.position().distanceTo(PcTestServer.ENTRY) - 20) < 0.01);
    }
  }

  @Test
  void aClientMayAskAboutEachOfACrowd() {
    try (PcTestServer pc =
        new PcTestServer(
            data, PcTestServer.world(Content.NONE, new Tuning(2500, 25.0, 0, null, null, 0)))) {
      pc.player(1).enterAs("Ann", CharClass.WARRIOR).logOut();
      RawConnection raw = new RawConnection(pc, Tier.MAP);
      raw.exchange(RawConnection.hello(1, TestPlayer.ANY_SESSION, 1), new Message.MapLoaded());
      pc.pass(4);
      // A view holds only so many, so these are what a client has heard of during a stall.
      for (int side = 0; side < 25; side++) {
        pc.operate("teleport Ann " + (side % 2 == 0 ? -65 : 25) + " 0 40");
        pc.pass(1);
      }
      Message[] questions =
          RawConnection.commands(
                  raw.received.stream().map(RawConnection.FROM_SERVER::decode).toList())
              .stream()
              .filter(ActorsEnterVicinity.class::isInstance)
              .flatMap(news -> ((ActorsEnterVicinity) news).actors().stream())
              .map(id -> new Message.Request(new ActorRequest(id)))
              .toArray(Message[]::new);
      raw.exchange(questions);
      pc.pass(5);

      assertThat(questions).hasSizeGreaterThanOrEqualTo(2500);
      assertThat(raw.ending).isNull();
    }
  }

  @Test
  void theMapsOwnDatabasePlacesItsCreaturesNpcsAndExits() {
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer player = pc.enter("Ann");
      assertThat(player.self().position()).isEqualTo(PcTestServer.ENTRY);
      assertThat(player.sees(KnownActor.Kind.CREATURE))
          .map(KnownActor::name)
          .contains("s01_mossling", "s01_puffcap")
          .doesNotContain("s01_stump_king");
      assertThat(player.world().exits())
          .map(ExitInfo.Exit::destination)
          .containsExactly(PcTestServer.HUB + "_00", "s06_start_burrow");
      KnownActor npc = player.sees(KnownActor.Kind.NPC).get(0);
      assertThat(player.send(new NpcRequest(npc.id())).heard(NpcInfo.class, npc))
          .as("on arrival, for the request that names nobody, and for this one")
          .hasSize(3);
      assertThat(player.jumpTo(TestMap.at(0, 62)).sees(KnownActor.Kind.CREATURE))
          .as("the spawn area")
          .isNotEmpty()
          .allMatch(each -> each.position().y() == 0);
    }
  }

  @Test
  void withoutTheMapsFileTheOriginIsInferredFromTheFirstMove() {
    PcSettings noFiles =
        PcSettings.defaults(PcTestServer.SAMPLE)
            .with(
                new MapTier.Settings(
                    "a0200_kingscity",
                    WorldFile.fixed(Content.NONE),
                    Tuning.NONE,
                    Shop.DEFAULT,
                    1,
                    Runnable::run));
    try (PcTestServer pc = new PcTestServer(data, noFiles)) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      ann.jumpTo(new Point(3, 1, 7));
      assertThat(bob.sees(KnownActor.Kind.PLAYER).get(0).position().distanceTo(new Point(3, 1, 7)))
          .isLessThan(0.02);
      assertThat(pc.operate("who")).contains("at 3.0 1.0 7.0");
    }
  }

  @Test
  void aSeedRepeatsARunExactly(@TempDir Path other) {
    List<List<Addressed>> runs =
        Stream.of(data, other)
            .map(
                folder -> {
                  try (PcTestServer pc = new PcTestServer(folder)) {
                    TestPlayer player = pc.enter("Ann");
                    player.until(
                        () -> {
                          player.input.prey().ifPresent(player.input::attack);
                          return player.heard(Kill.class).size() == 4;
                        });
                    return List.copyOf(player.heard);
                  }
                })
            .toList();
    assertThat(runs.get(0)).isEqualTo(runs.get(1));
  }
}
