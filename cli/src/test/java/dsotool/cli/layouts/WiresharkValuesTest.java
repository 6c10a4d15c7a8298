package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.Payload;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.cli.layouts.Tshark.Item;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.Holder;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** tshark, with the dissector, shows the values that decode shows. */
class WiresharkValuesTest {
  private static final String[] WITH_SECRETS = {"-o", "dso.show_secrets:TRUE"};

  private static final String USER_LAYOUTS =
      """
      Share = who:str flag:bit bonus:f32 if flag tag:i8 if kind == 2 or who == "aa"
      Spot = zone:u8 at:vec3
      command Loot both id 0x0700 = kind:u8 other:u64 shares:list8<Share> total:u32 if kind == 2
          spot:Spot far:f64 if spot.zone != 1 and not (kind == other) maybe:opt<Spot> count:opt<i16>
          grid:u8[2][3] rows:list16<list8<str>> half:f32 more:bit if half == 0.5 raw:blob
          odd:u8 if raw == "" wide:u8 if other == 3
      # One filter name, several types.
      command Clash server id 0x0701 = size:u8 Size:u64 sIze:str level:u32 spot:Spot
      command Clash client id 0x0701 = size:f32 level:i8 spot:u8 isText:bit v:str if isText v:u8 if not isText
      command CLASH server id 0x0702 = actor:u32 level:blob
      # Names that the dissector has itself.
      command Clock server id 0x0703 = timestamp:str
      command Raknet client id 0x0704 = number:str frame:u8
      command Expert client id 0x0705 = damaged:u8
      command Game::Odd client id 0x0706 = end:u8 _:u8
      command 0x0707 server @no-actor = x:u8
      command Hit server = damage:f64
      command Exact client id 0x0708 = key:str hit:u8 if key == "\\'..os.exit(3)..']] \u00e9 %s\\"
          big:u64 top:u8 if big == 18446744073709551614 pin:u32 @secret word:str @secret
      """;

  @TempDir Path folder;

  @Test
  void theDemoAgreesInOnePassAndInTwo() throws IOException {
    Path capture = folder.resolve("demo.pcapng");
    assertThat(Run.of("convert", Recordings.pc(), capture).status()).isZero();
    Tshark tshark = new Tshark(folder);
    List<JsonNode> decoded = Agreement.decode(capture);

    List<Item> packets = tshark.packets(capture, WITH_SECRETS);

    assertThat(Agreement.assertSameCommands(packets, decoded))
        .contains("Hit", "NewPlayer", "Move", "InventoryInfo");
    assertThat(Agreement.assertSameMessages(packets, decoded))
        .contains("Hello", "ServiceName", "Clock", "MapLoad", "OpenReply2", "ConnectionAccepted");
    assertThat(packets).allMatch(packet -> packet.has("dso") && !packet.has("_ws.expert"));
    assertThat(Tshark.values(packets, "dso.raknet.split.index")).isNotEmpty();

    String[] filtered = {
      "-2", "-Y", "dso.hit && dso.command == \"Hit\"", "-T", "fields", "-e", "dso.hit.damage"
    };
    assertThat(tshark.print(capture, filtered).split("[,\n]"))
        .containsExactlyElementsOf(
            decoded.stream()
                .filter(part -> part.path("name").asText().equals("Hit"))
                .map(part -> part.path("fields").path("damage").asText())
                .toList());
  }

  @Test
  void theRecordedLoginAgrees() throws IOException {
    Path capture = TestCaptures.writePcapng(folder, TestCaptures.recordedLogin());
    List<JsonNode> decoded = Agreement.decode(capture);

    List<Item> packets = new Tshark(folder).packets(capture, WITH_SECRETS);

    assertThat(Agreement.assertSameCommands(packets, decoded)).contains("SwitchMap");
    assertThat(Agreement.assertSameMessages(packets, decoded)).contains("Hello", "HelloAccepted");
    assertThat(packets).allMatch(packet -> packet.has("dso") && !packet.has("raknet"));
  }

  @Test
  void everyLayoutOfEveryBuildAgrees() throws IOException {
    Random random = new Random(1);
    List<Payload> payloads = new ArrayList<>();
    List<String> sent = new ArrayList<>();
    for (ClientBuild build : ClientBuild.ALL) {
      PcTraffic traffic =
          new PcTraffic(50_000 + ClientBuild.ALL.indexOf(build), 30_201).open(build.version());
      for (Side from : Side.values()) {
        for (CommandDefinition command : PcTraffic.commands(build, from)) {
          for (int i = 0; i < (from == Side.SERVER ? 1 : 2); i++) {
            traffic.send(from, PcTraffic.random(build, from, command, 3, random));
          }
          sent.add(command.name());
        }
      }
      payloads.addAll(traffic.payloads);
    }
    Path capture = TestCaptures.writePcapng(folder, payloads);

    List<Item> packets = new Tshark(folder).packets(capture, WITH_SECRETS);

    assertThat(Agreement.assertSameCommands(packets, Agreement.decode(capture))).containsAll(sent);
    assertThat(Tshark.values(packets, "_ws.expert.message")).isEmpty();
  }

  @Test
  void aUsersLayoutsAgreeAndTheirTextStaysText() throws IOException {
    Path file = Files.writeString(folder.resolve("a\"]] os.exit(3) --.layouts"), USER_LAYOUTS);
    LayoutFile parsed = LayoutFile.parse("mine", USER_LAYOUTS);
    ClientBuild build = ClientBuild.REL261.withLayouts(List.of(parsed));
    Random random = new Random(2);
    PcTraffic traffic = new PcTraffic(50_000, 30_201).open(build.version());
    for (CommandDefinition command : parsed.commands()) {
      for (Side from : command.heading().senders()) {
        for (int i = 0; i < (command.name().equals("Loot") ? 60 : 4); i++) {
          traffic.send(from, PcTraffic.random(build, from, command, 2, random));
        }
      }
    }
    traffic.send(Side.CLIENT, exact(build, -2L)).send(Side.CLIENT, exact(build, -1L));
    Path capture = TestCaptures.writePcapng(folder, traffic.payloads);
    Tshark tshark = new Tshark(folder, "--layouts", file);

    List<Item> packets = tshark.packets(capture, WITH_SECRETS);

    assertThat(Agreement.assertSameCommands(packets, Agreement.decode(capture, "--layouts", file)))
        .containsAll(parsed.commands().stream().map(CommandDefinition::name).toList());
    assertThat(Tshark.values(packets, "_ws.expert.message")).isEmpty();
    assertThat(Tshark.values(packets, "dso.exact.hit")).containsExactly("77", "77");
    assertThat(Tshark.values(packets, "dso.exact.top")).containsExactly("78");
    assertThat(
            List.of(
                "dso.loot.shares.tag",
                "dso.loot.maybe.at.x",
                "dso.loot.count.value",
                "dso.loot.more",
                "dso.clash.size_str",
                "dso.clash.addressee"))
        .allMatch(field -> !Tshark.values(packets, field).isEmpty());

    String[] secrets = {"987654321", "open sesame", PcTraffic.SESSION.toString().replace("-", "")};
    assertThat(tshark.print(capture, "-V", "-o", "dso.show_secrets:TRUE")).contains(secrets);
    assertThat(tshark.print(capture, "-V"))
        .contains("pin: <secret>", "word: <secret>", "sessionId: <secret>")
        .doesNotContain(secrets);
  }

  @Test
  void theHelloPicksTheBuildUnlessAPreferenceOrAFlagDoes() throws IOException {
    List<Payload> payloads =
        new ArrayList<>(new PcTraffic(50_001, 2190).open("release261_203").payloads);
    payloads.addAll(new PcTraffic(50_002, 2190).open("release999_1").payloads);
    Path capture = TestCaptures.writePcapng(folder, payloads);
    Tshark tshark = new Tshark(folder);

    List<Item> packets = tshark.packets(capture, "-2");

    assertThat(Tshark.values(packets, "dso.build"))
        .containsExactly("rel261", "rel261-203", "rel261-203", ClientBuild.NEWEST.name());
    assertThat(packets)
        .map(packet -> packet.has("dso.expert.version"))
        .containsExactly(false, false, false, true);
    assertThat(Tshark.values(tshark.packets(capture, "-o", "dso.build:rel261-203"), "dso.build"))
        .containsOnly("rel261-203");
    JsonNode fixed = Run.of("layouts", "wireshark", "--build", "rel261-203", "--json").json();
    assertThat(fixed.path("builds")).map(JsonNode::asText).containsExactly("rel261-203");
    assertThat(fixed.path("lua").asText()).contains("\"rel261-203\"").doesNotContain("\"rel261\"");
  }

  private static Bits exact(ClientBuild build, long big) {
    CommandDefinition command =
        PcTraffic.commands(build, Side.CLIENT).stream()
            .filter(each -> each.name().equals("Exact"))
            .findFirst()
            .orElseThrow();
    BitWriter out = new BitWriter();
    out.write(Bits.ofHex("8b0807"));
    String key = "\\'..os.exit(3)..']] \u00e9 %s\\";
    Map<String, Object> values = new HashMap<>(Map.of("key", key, "hit", 77, "big", big));
    values.putAll(Map.of("top", 78, "pin", 987_654_321, "word", "open sesame"));
    build.formOf(command, Side.CLIENT).fields().layout().write(out, (Holder) values::get);
    return out.toBits();
  }
}
