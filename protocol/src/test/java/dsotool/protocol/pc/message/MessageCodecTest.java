package dsotool.protocol.pc.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.protocol.Side;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.skill.CastContext;
import dsotool.protocol.pc.command.skill.PlainCast;
import dsotool.protocol.pc.command.skill.Projectile;
import dsotool.protocol.pc.command.skill.SkillBase;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageCodecTest {
  private static final SessionId SESSION = new SessionId(new UUID(0x0123456789ABCDEFL, 42));
  private static final MessageCodec FROM_CLIENT = new MessageCodec(ClientBuild.REL261, Side.CLIENT);
  private static final MessageCodec FROM_SERVER = new MessageCodec(ClientBuild.REL261, Side.SERVER);

  @Test
  void everyKnownCommandHasAnIdInEveryBuild() {
    for (ClientBuild build : ClientBuild.ALL) {
      for (Side side : Side.values()) {
        assertThat(new MessageCodec(build, side).commandsWithoutId()).isEmpty();
      }
    }
  }

  /** A component and a field whose names have drifted apart would silently be sent as zero. */
  @Test
  void everyRecordKeepsEveryFieldOfItsLayout() {
    Random random = new Random(1);
    for (Side side : Side.values()) {
      for (ClientBuild build : List.of(ClientBuild.REL261, ClientBuild.NEWEST)) {
        MessageCodec codec = new MessageCodec(build, side);
        for (CommandDefinition command : build.layouts().commands(side)) {
          if (build.unsent().contains(command.name())) {
            continue;
          }
          for (int attempt = 0; attempt < 20; attempt++) {
            Bits bits = Samples.message(build, side, command, random);
            assertThat(codec.encode(codec.decode(bits))).as(command.name()).isEqualTo(bits);
          }
        }
      }
    }
  }

  @Test
  void anUnknownCommandTakesTheRestOfItsBatch() {
    Bits batch = Bits.ofHex("85" + "1f0001000100ff" + "007fc0ffee" + "1f0001000100ff");
    List<Addressed> commands = ((Message.Batch) FROM_SERVER.decode(batch)).commands();
    assertThat(commands)
        .map(each -> FROM_SERVER.nameOf(each.command()))
        .containsExactly("PlayerReadyCommand", "0x7F00");
    Dissection view = Dissection.of(FROM_SERVER, batch);
    assertThat(view.complete()).isFalse();
    assertThat(view.roundTrip()).isTrue();
  }

  @Test
  void aCommandThatTravelsTheWrongWayIsNotParsed() {
    Command command =
        ((Message.Request) FROM_CLIENT.decode(Bits.ofHex("8b5400ffffffff"))).command();
    assertThat(command).isInstanceOf(UnknownCommand.class);
    assertThat(FROM_CLIENT.nameOf(command)).isEqualTo("InventoryInfoCommand");
  }

  @Test
  void aHelloWithAnAttributeOfUnknownTypeKeepsWhatCameBefore() {
    List<Hello.Attribute> attributes =
        new ArrayList<>(Hello.of(7, SESSION, 9, false, "v").attributes().subList(0, 3));
    attributes.add(new Hello.Attribute(40, 9, Bits.ofHex("0102030405")));
    Hello hello =
        (Hello)
            FROM_CLIENT.decode(
                FROM_CLIENT.encode(new Hello("DrasaOnlineClient", 0x4AA, 12, attributes)));
    assertThat(hello.characterId()).contains(9);
    assertThat(hello.accountId()).contains(7);
    assertThat(hello.session()).contains(SESSION);
  }

  @Test
  void theHellosHaveTheirMeasuredLengths() {
    assertThat(FROM_CLIENT.encode(Hello.of(7, SESSION, 9, false, "release261_219")).byteCount())
        .isEqualTo(106);
    assertThat(FROM_CLIENT.encode(new ChatHello(9, SESSION.toBits())).length()).isEqualTo(280);
  }

  @Test
  void noViewShowsASessionIdEvenOfADamagedOrMisdirectedHello() {
    byte[] hello = FROM_CLIENT.encode(Hello.of(7, SESSION, 0, true, "v")).toByteArray();
    for (int length = 1; length <= hello.length; length++) {
      for (MessageCodec codec : List.of(FROM_CLIENT, FROM_SERVER)) {
        assertThat(
                Dissection.of(codec, Bits.of(hello, 8 * length))
                    .root()
                    .masked()
                    .toPlain()
                    .toString())
            .doesNotContain("01234567");
      }
    }
  }

  @Test
  void anOverlayMovesIdsAndUnseatsWhoeverHeldThem() {
    ClientBuild moved =
        ClientBuild.REL261.withCommands(List.of(new CommandId("SwitchMapCommand", 0x1F, null)));
    MessageCodec codec = new MessageCodec(moved, Side.SERVER);
    assertThat(codec.encode(new Message.Single(Addressed.general(SwitchMap.BACK_TO_LOGIN))).toHex())
        .isEqualTo("841f00000000");
    assertThat(codec.commandsWithoutId()).containsExactly("PlayerReadyCommand");
  }

  @ParameterizedTest
  @CsvSource({
    "release261_12, rel261",
    "release261_203, rel261-203",
    "release261_218, rel261-203",
    "release261_1024, rel261-203",
    "release261_219, rel261-219",
    "release261_221_64b, rel261-219",
    "release261_222, rel261-219",
    "release261_240,",
    "release261_10240000000,",
    "release-001,"
  })
  void theVersionTextPicksTheBuild(String version, String build) {
    assertThat(ClientBuild.forVersion(version).map(ClientBuild::name).orElse(null))
        .isEqualTo(build);
  }

  @ParameterizedTest
  @CsvSource({"release261_1024, 249", "release261_222, 281"})
  void anEmptySelectionHasItsMeasuredLength(String version, int bits) {
    MessageCodec codec =
        new MessageCodec(ClientBuild.forVersion(version).orElseThrow(), Side.CLIENT);
    assertThat(codec.encode(new Message.Request(CharacterSelection.request(2, 0))).length())
        .isEqualTo(bits);
  }

  @Test
  void aSetMarkerAddsATargetAndPointsBeforeTheCommandsOwnFields() {
    MessageCodec codec = new MessageCodec(ClientBuild.NEWEST, Side.CLIENT);
    BitWriter out = new BitWriter();
    out.write(Bits.ofHex("8b4b00" + "0000" + "0700" + "00".repeat(12)));
    out.writeSmall(1, 1);
    out.write(Bits.ofHex("00".repeat(17) + "010062" + "2a000000" + "01" + "0000803f".repeat(3)));
    out.write(Bits.ofHex("09000000" + "00" + "00"));

    TargetBulletSkill cast =
        (TargetBulletSkill) ((Message.Request) codec.decode(out.toBits())).command();

    assertThat(cast.projectile().marked())
        .isEqualTo(new Projectile.Marked(42, List.of(new Vec3(1, 1, 1))));
    assertThat(cast.target()).isEqualTo(9);
    assertThat(codec.encode(new Message.Request(cast))).isEqualTo(out.toBits());
  }

  @Test
  void quirksChangeTheLayoutsThatTheyName() {
    Addressed cast =
        new Addressed(
            new TargetSkill(new SkillBase(0, 1, 0, 0, 0, null), 2),
            3,
            new PlainCast(new CastContext(0, 0, 0x11, 0x22, 0, Vec4.ZERO, false)));
    Function<ClientBuild, Bits> encode =
        build -> new MessageCodec(build, Side.SERVER).encode(new Message.Batch(List.of(cast)));
    ClientBuild unmarked = ClientBuild.REL261.with(Quirk.MARKER, false);
    assertThat(encode.apply(ClientBuild.REL261).length()).isEqualTo(514);
    assertThat(encode.apply(unmarked).length()).isEqualTo(513);
    assertThat(encode.apply(unmarked).toHex()).contains("1100000022000000");
    assertThat(encode.apply(unmarked.with(Quirk.MOTION_UNBLOCK_FIRST, false)).toHex())
        .contains("2200000011000000");
  }

  @Test
  void onlyTheLastFieldOfAChatLineMayHoldTheSeparator() {
    assertThat(ChatLine.parse("sm#map#en#ha#we are #1"))
        .contains(new ChatLine.Say("map", "en", "ha", "we are #1"));
    assertThat(ChatLine.parse("sm#map")).isEmpty();
    assertThatThrownBy(() -> new ChatLine.Whispered("Eve#hb", "ha", "obey").toText())
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "2", tries = 3000)
  void noiseNeverRaisesAnythingOutOfTheView(@ForAll byte[] noise, @ForAll Side from) {
    Dissector dissector = new Dissector(from == Side.CLIENT ? FROM_CLIENT : FROM_SERVER);
    for (Dissection view :
        List.of(dissector.message(Bits.of(noise)), dissector.datagram(Bits.of(noise)))) {
      assertThat(view.root().children().stream().mapToInt(Field::width).sum())
          .isEqualTo(noise.length * 8);
    }
  }
}
