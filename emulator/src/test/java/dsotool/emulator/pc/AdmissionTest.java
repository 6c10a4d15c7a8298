package dsotool.emulator.pc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Listing;
import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierRegistry;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.pc.session.AccessSettings;
import dsotool.emulator.store.Store;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.Address;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.ChatHello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.SessionId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Who gets in, and in which build they are spoken to. */
class AdmissionTest {
  private static final SessionId WRONG = new SessionId(new UUID(9, 9));

  @TempDir Path data;

  private record Member(int account, SessionId session, int character) {
    Message hello(Tier tier, SessionId with, int asCharacter) {
      return tier == Tier.CHAT
          ? new ChatHello(asCharacter, with.toBits())
          : RawConnection.hello(account, with, asCharacter);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LOGIN", "CHARACTER", "MAP", "CHAT"})
  void aClosedTierDisconnectsAWrongSessionAndAnotherAccountsCharacter(Tier tier) {
    try (PcTestServer pc = closed()) {
      Member ann = member(pc, "ann");
      Member eve = member(pc, "eve");
      for (Message hello :
          List.of(
              ann.hello(tier, WRONG, ann.character),
              eve.hello(tier, eve.session, ann.character),
              new Member(77, WRONG, 0).hello(tier, WRONG, 0))) {
        RawConnection raw = new RawConnection(pc, tier);
        assertThat(raw.exchange(hello, new Message.MapLoaded())).isEmpty();
        assertThat(raw.ending.orderly()).isTrue();
      }
      RawConnection raw = new RawConnection(pc, tier);
      assertThat(raw.exchange(ann.hello(tier, ann.session, ann.character)))
          .contains(new Message.HelloAccepted());
      assertThat(raw.ending).isNull();
    }
  }

  @Test
  void playingAnotherAccountsCharacterIsRefusedEvenWhenOpen() {
    try (PcTestServer pc = new PcTestServer(data)) {
      int ann = pc.enter("Ann").client.characterId();
      RawConnection raw = new RawConnection(pc, Tier.CHARACTER);
      raw.exchange(RawConnection.hello(2, WRONG, 0), new Message.MapLoaded());
      assertThat(raw.ask(CharacterSelection.request(CharacterSelection.PLAY, ann)))
          .containsExactly(CharacterSelection.request(CharacterSelection.REFUSED, ann));
      assertThat(raw.ending).isNotNull();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"CHARACTER", "MAP", "CHAT"})
  void aNewSessionIdEndsLiveConnectionsWithinTwoSeconds(Tier tier) {
    try (PcTestServer pc = closed()) {
      Member ann = member(pc, "ann");
      RawConnection raw = new RawConnection(pc, tier);
      raw.exchange(ann.hello(tier, ann.session, ann.character));
      pc.pass(2);
      assertThat(raw.ending).isNull();

      accounts(table -> table.replaceSession(table.named("ANN").orElseThrow(), WRONG));
      pc.pass(2);
      assertThat(raw.ending).isNotNull();
      assertThat(new RawConnection(pc, tier).exchange(ann.hello(tier, ann.session, ann.character)))
          .isEmpty();
    }
  }

  @Test
  void aPurgedAccountsIdIsNeverUsedAgainAndItsConnectionEnds() {
    try (PcTestServer pc = closed()) {
      Member alice = member(pc, "alice");
      RawConnection waiting = new RawConnection(pc, Tier.CHARACTER);
      waiting.exchange(alice.hello(Tier.CHARACTER, alice.session, 0), new Message.MapLoaded());
      accounts(
          table -> {
            table.remove(table.named("alice").orElseThrow(), /* purge= */ true);
            return table;
          });
      pc.pass(2);

      assertThat(waiting.ending).isNotNull();
      assertThat(member(pc, "bob").account).isNotEqualTo(alice.account);
    }
  }

  @Test
  void aKilledTierLapsesThoughTheClockIsSetBack() {
    try (PcTestServer pc = new PcTestServer(data);
        Store store = Store.open(data)) {
      TierRegistry registry = new TierRegistry(store, pc.network.calendar());
      registry.beat(
          List.of(
              new Listing(
                  "killed",
                  Tier.MAP,
                  "127.0.0.1",
                  9,
                  Address.LOOPBACK,
                  Address.LOOPBACK,
                  "",
                  1,
                  registry.nextStart())));
      assertThat(registry.find(Tier.MAP, "").orElseThrow().port()).isEqualTo(9);

      pc.network.shiftCalendar(Duration.ofHours(-1));
      pc.pass(5);
      assertThat(pc.enter("Ann").world().map()).isEqualTo(PcTestServer.HOLLOW);
    }
  }

  @Test
  void aClientThatNeverSaysHelloIsSentAway() {
    try (PcTestServer pc = new PcTestServer(data)) {
      RawConnection raw = new RawConnection(pc, Tier.MAP);
      pc.pass(29);
      assertThat(raw.ending).isNull();
      pc.pass(2);
      assertThat(raw.ending).isNotNull();
    }
  }

  @Test
  void aFloodOfMessagesCostsOnlyItsSender() {
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer bystander = pc.enter("Ann");
      RawConnection raw = new RawConnection(pc, Tier.CHARACTER);
      raw.exchange(RawConnection.hello(2, WRONG, 0));
      raw.exchange(
          Collections.nCopies(5000, new Message.Request(new StillAlive(0)))
              .toArray(Message[]::new));
      assertThat(raw.ending).isNotNull();
      assertThat(bystander.client.disconnection()).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "release261_1024, rel261-203",
    "release261_222, rel261-219",
    "release261_240, rel261-219"
  })
  void eachRevisionPlaysInItsOwnLayoutsBesideAnEarlyOne(String version, String layouts) {
    ClientBuild build =
        ClientBuild.ALL.stream()
            .filter(each -> each.name().equals(layouts))
            .findFirst()
            .orElseThrow()
            .withVersion(version);
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer early = pc.enter("Ann");
      pc.player(2, TestPlayer.ANY_SESSION, build).enterAs("Bob", CharClass.MAGE).logOut();
      TestPlayer late = pc.player(2, TestPlayer.ANY_SESSION, build).enterAs("Bob", CharClass.MAGE);
      late.until(
          () -> {
            late.input.prey().ifPresent(late.input::attack);
            return !late.heard(XpChanged.class).isEmpty();
          });

      assertThat(early.pass(0.2).heard(TargetBulletSkill.class)).isNotEmpty();
      assertThat(late.sees(KnownActor.Kind.PLAYER)).map(KnownActor::name).containsExactly("Ann");
    }
  }

  @Test
  void quirksLeavePartsOutOfTheArrival() {
    BuildChoice bare =
        new BuildChoice(
            null, build -> build.with(Quirk.SKILL_BOOK, false).with(Quirk.QUICK_SLOTS, false));
    try (PcTestServer pc =
        new PcTestServer(data, PcTestServer.emptyWorld().with(new AccessSettings(true, bare, 0)))) {
      assertThat(pc.enter("Ann").commandNames())
          .containsSubsequence("NewPlayer", "InventoryInfo", "PlayerReady")
          .doesNotContain("SkillBookInfo", "QuickSlotsInfo", "QuickbarInfo");
    }
  }

  private PcTestServer closed() {
    return new PcTestServer(
        data, PcTestServer.emptyWorld().with(new AccessSettings(false, BuildChoice.BY_HELLO, 300)));
  }

  private Member member(PcTestServer pc, String name) {
    SessionId session = new SessionId(UUID.nameUUIDFromBytes(name.getBytes(UTF_8)));
    int id = accounts(table -> table.add(name, null, session)).orElseThrow().id();
    return new Member(
        id,
        session,
        pc.player(id, session, ClientBuild.REL261)
            .enterAs(name, CharClass.WARRIOR)
            .client
            .characterId());
  }

  private <T> T accounts(Function<PcAccountTable, T> change) {
    try (Store store = Store.open(data)) {
      return change.apply(new PcAccountTable(store));
    }
  }
}
