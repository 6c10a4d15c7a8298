package dsotool.cli.pc;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.bot.pc.model.KnownActor;
import dsotool.cli.Run;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.session.AccessSettings;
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
import java.util.Collections;
import java.util.List;
import java.util.UUID;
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
          : Wire.hello(account, with, asCharacter);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"LOGIN", "CHARACTER", "MAP", "CHAT"})
  void aClosedTierDisconnectsAWrongSessionAndAnotherAccountsCharacter(Tier tier) {
    try (Table table = closed()) {
      Member ann = member(table, "ann");
      Member eve = member(table, "eve");
      for (Message hello :
          List.of(
              ann.hello(tier, WRONG, ann.character),
              eve.hello(tier, eve.session, ann.character),
              new Member(77, WRONG, 0).hello(tier, WRONG, 0))) {
        Wire wire = new Wire(table, tier);
        assertThat(wire.exchange(hello, new Message.MapLoaded())).isEmpty();
        assertThat(wire.ending.orderly()).isTrue();
      }
      Wire wire = new Wire(table, tier);
      assertThat(wire.exchange(ann.hello(tier, ann.session, ann.character)))
          .contains(new Message.HelloAccepted());
      assertThat(wire.ending).isNull();
    }
  }

  @Test
  void playingAnotherAccountsCharacterIsRefusedEvenWhenOpen() {
    try (Table table = new Table(data)) {
      int ann = table.enter("Ann").client.characterId();
      Wire wire = new Wire(table, Tier.CHARACTER);
      wire.exchange(Wire.hello(2, WRONG, 0), new Message.MapLoaded());
      assertThat(wire.ask(CharacterSelection.request(CharacterSelection.PLAY, ann)))
          .containsExactly(CharacterSelection.request(CharacterSelection.REFUSED, ann));
      assertThat(wire.ending).isNotNull();
    }
  }

  @Test
  void aNewSessionIdEndsTheOldAndARemovedAccountKeepsItsCharacters() {
    try (Table table = closed()) {
      Member ann = member(table, "ann");
      Run.of("account", "passwd", "ANN", "--data", data, "--json").json();
      assertThat(new Wire(table, Tier.LOGIN).exchange(ann.hello(Tier.LOGIN, ann.session, 0)))
          .isEmpty();

      assertThat(Run.of("account", "remove", "ann", "--data", data).out())
          .contains("--id " + ann.account);
      assertThat(
              Run.of("account", "add", "bob", "--data", data, "--json").json().path("characters"))
          .isEmpty();
      assertThat(
              Run.of("account", "add", "anna", "--id", ann.account, "--data", data, "--json")
                  .json()
                  .path("characters")
                  .toString())
          .isEqualTo("[\"ann\"]");
      Run.of("account", "remove", "anna", "--purge", "--data", data, "--json").json();
      assertThat(
              Run.of("account", "add", "anna", "--id", ann.account, "--data", data, "--json")
                  .json()
                  .path("characters"))
          .isEmpty();
    }
  }

  @Test
  void aClientThatNeverSaysHelloIsSentAway() {
    try (Table table = new Table(data)) {
      Wire wire = new Wire(table, Tier.MAP);
      table.pass(29);
      assertThat(wire.ending).isNull();
      table.pass(2);
      assertThat(wire.ending).isNotNull();
    }
  }

  @Test
  void aFloodOfMessagesCostsOnlyItsSender() {
    try (Table table = new Table(data)) {
      Seat bystander = table.enter("Ann");
      Wire wire = new Wire(table, Tier.CHARACTER);
      wire.exchange(Wire.hello(2, WRONG, 0));
      wire.exchange(
          Collections.nCopies(5000, new Message.Request(new StillAlive(0)))
              .toArray(Message[]::new));
      assertThat(wire.ending).isNotNull();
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
    try (Table table = new Table(data)) {
      Seat early = table.enter("Ann");
      table.seat(2, Seat.ANY_SESSION, build).enterAs("Bob", CharClass.MAGE).logOut();
      Seat late = table.seat(2, Seat.ANY_SESSION, build).enterAs("Bob", CharClass.MAGE);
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
    try (Table table =
        new Table(data, Table.emptyWorld().with(new AccessSettings(true, bare, 0)))) {
      assertThat(table.enter("Ann").commandNames())
          .containsSubsequence("NewPlayer", "InventoryInfo", "PlayerReady")
          .doesNotContain("SkillBookInfo", "QuickSlotsInfo", "QuickbarInfo");
    }
  }

  private Table closed() {
    return new Table(
        data, Table.emptyWorld().with(new AccessSettings(false, BuildChoice.BY_HELLO, 300)));
  }

  private Member member(Table table, String name) {
    JsonNode account = Run.of("account", "add", name, "--data", data, "--json").json();
    SessionId session = new SessionId(UUID.fromString(account.path("sessionId").asText()));
    int id = account.path("accountId").asInt();
    return new Member(
        id,
        session,
        table
            .seat(id, session, ClientBuild.REL261)
            .enterAs(name, CharClass.WARRIOR)
            .client
            .characterId());
  }
}
