package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.template.CharClass;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.account.OfferRequest;
import dsotool.protocol.pc.command.account.OfferResponse;
import dsotool.protocol.pc.command.account.PaymentMethods;
import dsotool.protocol.pc.command.account.PlayerDeleted;
import dsotool.protocol.pc.command.account.RosterEntry;
import dsotool.protocol.pc.command.account.RosterItem;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.wire.Bits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The character tier. */
class SelectionTest {
  private static final Look MAGE = new Look(1, 1, new Style(3, 4, 1, 2));

  @TempDir Path data;
  private PcTestServer pc;

  @BeforeEach
  void serve() {
    pc =
        new PcTestServer(
            data,
            PcTestServer.emptyWorld()
                .with(new CharacterTier.Settings(Duration.ofSeconds(8), new Shop(3, 1.5f))));
  }

  @AfterEach
  void stop() {
    pc.close();
  }

  @Test
  void anEmptyAccountGetsTheEditorAndNeverAnEmptyRoster() {
    RawConnection raw = greeted(1);
    assertThat(
            RawConnection.commands(raw.exchange(new Message.MapLoaded(), new Message.MapLoaded())))
        .map(Object::getClass)
        .containsExactly(CharacterGeneration.class, InstanceConfig.class);
    for (Command request :
        List.of(
            CharacterSelection.request(CharacterSelection.SEND_ROSTER, 0),
            CharacterGeneration.request(CharacterGeneration.OPEN_EDITOR, "", MAGE))) {
      assertThat(raw.ask(request))
          .singleElement()
          .matches(
              reply ->
                  ((CharacterGeneration) reply).operation() == CharacterGeneration.EDITOR_DEFAULTS);
    }
  }

  @Test
  void theScheduleStartsLateAndNothingWaitsForIt() {
    create(1, "Ann");
    RawConnection raw = opened(1);
    assertThat(roster(raw).characters()).hasSize(1);
    pc.pass(7);
    assertThat(schedules(raw)).isEmpty();
    pc.pass(1);
    assertThat(schedules(raw)).singleElement().matches(schedule -> !schedule.events().isEmpty());
  }

  @Test
  void theRosterShowsWhatWasSavedAndWhatIsWorn() {
    create(5, "Ann");
    TestPlayer player = pc.player(5).enterAs("Bob", CharClass.RANGER);
    pc.operate("level Bob 3");
    player.logOut();

    CharacterSelection roster = roster(opened(5));
    assertThat(roster.characters())
        .map(
            entry ->
                entry.name() + " " + entry.level() + " " + entry.experience() + " " + entry.map())
        .containsExactly("Ann 1 0 s01_mossy_hollow", "Bob 3 300 s01_mossy_hollow");
    assertThat(roster.characters().get(0).style()).isEqualTo(MAGE.style());
    assertThat(roster.characterId()).isEqualTo(player.client.characterId());
    assertThat(roster.equipment())
        .map(RosterItem::template)
        .hasSize(8)
        .containsSequence("ranger_reed_bow", "ranger_reed_bow");
  }

  @Test
  void thePreviewShowsOnlyOnesOwnGear() {
    int own = create(1, "Ann").characterId();
    int foreign = create(2, "Eve").characterId();
    RawConnection raw = opened(1);
    Function<Integer, List<RosterItem>> preview =
        id ->
            ((CharacterSelection)
                    raw.ask(CharacterSelection.request(CharacterSelection.SHOW_EQUIPMENT, id))
                        .get(0))
                .equipment();
    assertThat(preview.apply(own)).map(RosterItem::template).hasSize(8).contains("mage_twig_wand");
    assertThat(preview.apply(foreign)).isEmpty();
  }

  @Test
  void deletingIsConfirmedAndFreesTheNameButOnlyForTheOwner() {
    int ann = create(1, "Ann").characterId();
    create(1, "Bob");
    Command delete = CharacterSelection.request(CharacterSelection.DELETE, ann);
    assertThat(opened(2).ask(delete))
        .containsExactly(CharacterSelection.request(CharacterSelection.REFUSED, ann));

    List<Command> answer = opened(1).ask(delete);
    assertThat(answer.get(0)).isEqualTo(new PlayerDeleted(ann));
    assertThat(((CharacterSelection) answer.get(1)).characters())
        .map(RosterEntry::name)
        .containsExactly("Bob");
    assertThat(create(2, "Ann").characterId()).isGreaterThan(ann);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\u00a0Server",
        "server",
        "Bob\u00a0",
        "B\u200bob",
        "\u3164",
        "B\u043eb",
        "Bob ",
        "\uff22ob"
      })
  void aNameThatOnlyLooksLikeAnotherIsRefused(String name) {
    try (PcTestServer other = new PcTestServer(data.resolve("names"))) {
      other.enter("Bob");
      RawConnection raw = new RawConnection(other, Tier.CHARACTER);
      raw.exchange(RawConnection.hello(2, TestPlayer.ANY_SESSION, 0), new Message.MapLoaded());
      assertThat(
              raw.ask(
                  CharacterGeneration.request(
                      CharacterGeneration.CREATE, name, new Look(0, 0, Style.PLAIN))))
          .filteredOn(CharacterGeneration.class::isInstance)
          .singleElement()
          .matches(
              answer -> ((CharacterGeneration) answer).operation() == CharacterGeneration.REFUSED);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ZOË, 1",
    "zoe\u0308, 1",
    "'', 2",
    "' Ann', 3",
    "A#B, 3",
    "A\u001bB, 3",
    "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, 3",
    "Robert'); DROP TABLE x;--, 0"
  })
  void namesAreCheckedAndStayText(String name, int denyReason) {
    create(1, "Zoë");
    CharacterGeneration reply = create(2, name);
    assertThat(reply.denyReason()).isEqualTo(denyReason);
    assertThat(reply.operation())
        .isEqualTo(denyReason == 0 ? CharacterGeneration.CREATED : CharacterGeneration.REFUSED);
  }

  @Test
  void theShopShowsWhatTheOperatorChose() {
    List<Command> answer = opened(1).ask(new OfferRequest(false));
    assertThat(((OfferResponse) answer.get(0)).offers())
        .hasSize(3)
        .allMatch(offer -> offer.price() == 1.5f);
    assertThat(answer.get(1)).isEqualTo(new PaymentMethods(List.of()));
  }

  @Test
  void unknownAndMalformedMessagesAreIgnored() {
    RawConnection raw = opened(1);
    assertThat(
            raw.exchange(
                Bits.ofHex("8b2b01c0ffee"),
                Bits.ofHex("8bff7f"),
                Bits.ofHex("8b870002"),
                Bits.ofHex("99")))
        .isEmpty();
    assertThat(raw.ask(new OfferRequest(false))).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false"})
  void everyLogoutLeadsThroughTheLoginTierToTheRoster(boolean first, boolean second) {
    TestPlayer player = pc.enter("Ann");
    player.heard.clear();
    player.send(new Logout(first, second)).until(() -> player.client.screen().isPresent());
    assertThat(player.heard(SwitchMap.class).get(0)).isEqualTo(SwitchMap.BACK_TO_LOGIN);

    player.enterAs("Bob", CharClass.DWARF);
    assertThat(pc.operate("who")).startsWith("Bob, level 1 dwarf").doesNotContain("Ann");
  }

  @Test
  void aClientThatForgetsItsCharacterOnLoggingOutCanPlayItAgain() {
    TestPlayer player = pc.enter("Ann");
    player.client.witness(handoff -> player.client.quit());
    player.send(new Logout(false, true)).pass(1);

    assertThat(pc.enter("Ann").heard(SwitchMap.class))
        .map(SwitchMap::toCharacterSelection)
        .containsExactly(true, false, false);
  }

  private CharacterGeneration create(int account, String name) {
    return (CharacterGeneration)
        opened(account)
            .ask(CharacterGeneration.request(CharacterGeneration.CREATE, name, MAGE))
            .get(0);
  }

  private RawConnection greeted(int account) {
    RawConnection raw = new RawConnection(pc, Tier.CHARACTER);
    raw.exchange(RawConnection.hello(account, TestPlayer.ANY_SESSION, 0));
    return raw;
  }

  private RawConnection opened(int account) {
    RawConnection raw = greeted(account);
    raw.exchange(new Message.MapLoaded());
    return raw;
  }

  private static CharacterSelection roster(RawConnection raw) {
    return (CharacterSelection)
        raw.ask(CharacterSelection.request(CharacterSelection.SEND_ROSTER, 0)).get(0);
  }

  private static List<EventUpdate> schedules(RawConnection raw) {
    return RawConnection.commands(
            raw.received.stream().map(RawConnection.FROM_SERVER::decode).toList())
        .stream()
        .filter(EventUpdate.class::isInstance)
        .map(EventUpdate.class::cast)
        .toList();
  }
}
