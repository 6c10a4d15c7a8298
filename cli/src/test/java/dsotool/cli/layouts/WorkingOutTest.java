package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.testing.TestCaptures;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.cli.decode.Recordings;
import dsotool.emulator.host.Tier;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.message.BatchBuilder;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A researcher's steps, as docs/layouts.md teaches them, by commands alone. */
class WorkingOutTest {
  private static final List<Tier> TIERS = List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP);

  @TempDir Path folder;

  @Test
  void anInventedCommandIsWorkedOutFromCapturesAndSentToABot() throws IOException {
    Path monday = captureOf(batch("Wolf Den", true), batch("Old Mill", false));
    Path tuesday = captureOf(batch("High Pass", false));

    assertThat(Run.of("decode", monday).out())
        .contains("0x0190", "guesses: \"Wolf Den\", then Revive at bit 177");
    assertThat(Run.of("decode", monday, "--fields").out())
        .containsPattern("guess: float +2.5")
        .containsPattern("guess: command +Revive duration=25");
    assertThat(Recordings.lines(Run.of("decode", monday, "--json")))
        .allMatch(line -> !line.path("complete").asBoolean() && line.path("guesses").size() > 2);

    Path mine =
        Files.writeString(
            folder.resolve("mine.layouts"),
            "command Omen server id 0x0190 = place:str strength:f32\n");
    Run first = Run.of("layouts", "check", monday, tuesday, "--layouts", mine);
    assertThat(first.status()).isOne();
    assertThat(first.out())
        .containsPattern("Omen +server +3 +0 +3 do not fit")
        .contains(
            monday + ", frame 1, bit 168: terminator: is 127, not 255",
            tuesday + ", frame 1, bit 176");

    Files.writeString(mine, "command Omen server id 0x0190 = place:str strength:f32 dire:bit\n");
    JsonNode mended =
        Run.of("layouts", "check", monday, tuesday, "--layouts", mine, "--json").json();
    assertThat(mended.path("commands"))
        .hasSize(2)
        .allMatch(command -> command.path("fit").asInt() == 3);
    assertThat(Run.of("decode", monday, "--layouts", mine).out())
        .contains("Omen place=\"Wolf Den\" strength=2.5 dire=true actor=0x10015");

    Path sent = folder.resolve("sent.jsonl");
    try (Launched server =
            Launched.serve(
                folder,
                folder.resolve("data"),
                TIERS,
                "--console",
                "--layouts",
                mine,
                "--capture",
                sent);
        Launched bot =
            new Launched(
                folder,
                "bot",
                "pc",
                "--server",
                server.address(Tier.LOGIN),
                "--seconds",
                60,
                "--layouts",
                mine)) {
      server.await(() -> server.err().contains("Bot1 arrives"));
      server.type("send Bot1 Omen {\"plaec\": \"Deep  Wood\"}");
      server.await(
          () -> server.out().contains("Nothing was sent: Omen.plaec: there is no such field"));
      server.type("send Bot1 Omen {\"place\": \"Deep  Wood\", \"dire\": true}");
      server.type("send Bot1 84 9001 0000 00000000 80 00000000");
      bot.await(() -> bot.out().lines().filter("Bot1 reads the command Omen"::equals).count() == 2);
      server.stop();
    }
    assertThat(Run.of("decode", sent, "--layouts", mine, "--command", "Omen").out())
        .containsPattern("place=\"Deep  Wood\" strength=0.0 dire=true actor=0x1....");
  }

  @Test
  void aBuildThatDiffersIsServedAndPlayedWithAFileAlone() throws IOException {
    String shown = Run.of("layouts", "show", "CharacterSelection", "Hit").out();
    Path changed =
        Files.writeString(
            folder.resolve("next.layouts"),
            shown.replace("andermant:u32", "andermant:u32 renown:u16=77").replace(" rift:bit", ""));
    Path played = folder.resolve("played.jsonl");

    try (Launched server =
            Launched.serve(
                folder,
                folder.resolve("data"),
                TIERS,
                "--console",
                "--layouts",
                changed,
                "--capture",
                played);
        Launched bot =
            new Launched(
                folder,
                "bot",
                "pc",
                "--server",
                server.address(Tier.LOGIN),
                "--seconds",
                60,
                "--layouts",
                changed)) {
      bot.await(() -> bot.out().contains("Bot1 kills"));
      server.type("kick Bot1");
      server.await(() -> server.err().contains("kicked"));
      Run again = Run.of("bot", "pc", "--server", server.address(Tier.LOGIN), "--layouts", changed);
      assertThat(again.status()).as(again.err()).isZero();
      assertThat(Run.of("bot", "pc", "--server", server.address(Tier.LOGIN)).status())
          .as("a bot of the old build")
          .isOne();
      server.stop();
    }
    assertThat(
            Run.of(
                    "decode",
                    played,
                    "--layouts",
                    changed,
                    "--command",
                    "CharacterSelection,Hit",
                    "--json")
                .out())
        .contains("\"renown\":77", "\"critical\"")
        .doesNotContain("\"rift\"");
    assertThat(Run.of("layouts", "check", played, "--command", "Hit").out())
        .containsPattern("Hit +server +\\d+ +0 ");
  }

  @Test
  void aLayoutForNoCommandIsRefusedWhereverLayoutsAreTaken() throws IOException {
    Path typo =
        Files.writeString(
            folder.resolve("typo.layouts"), "\uFEFF# mine\r\ncommand Hitt server = a:u8\r\n");

    for (List<Object> words :
        List.<List<Object>>of(
            List.of("layouts", "show"),
            List.of("decode", TestCaptures.pc()),
            List.of("report", TestCaptures.pc()),
            List.of("encode", typo),
            List.of("serve", "--data", folder))) {
      Run.of(Stream.concat(words.stream(), Stream.of("--layouts", typo)).toArray())
          .isRefusedWith("typo.layouts, line 2, column 9", "Did you mean Hit?");
    }
  }

  @Test
  void aSecretThatALayoutNamesIsMaskedThereAndInItsCopies() throws IOException {
    Bits token = Types.STR.encode("t0ps3cr3t-t0k3n");
    Path capture =
        captureOf(
            TestCaptures.batchOf(new UnknownCommand(0x7F00, token)), Bits.ofHex("849001" + token));
    Path mine =
        Files.writeString(
            folder.resolve("mine.layouts"),
            "command Key server id 0x0190 @no-actor = token:str @secret");

    assertThat(Run.of("decode", capture, "--layouts", mine, "--fields").out())
        .contains("<secret>")
        .doesNotContain("t0ps3cr3t", token.toHex());
  }

  @Test
  void whatALayoutCallsPersonalIsRedactedAtAnyWidth() throws IOException {
    Path capture =
        captureOf(Bits.ofHex("849001" + "1122334455667788" + "99aa" + "0000c03f" + "07"));
    Path mine =
        Files.writeString(
            folder.resolve("mine.layouts"),
            "command Who server id 0x0190 @no-actor = a:u64 @personal b:u16 @secret c:f32 @personal"
                + " d:u8");
    Path shared = folder.resolve("shared.jsonl");

    assertThat(Run.of("convert", capture, shared, "--redact", "--layouts", mine).status()).isZero();
    assertThat(Run.of("decode", shared, "--layouts", mine, "--show-secrets").out())
        .contains("a=0 b=0 c=0.0 d=7");
  }

  /** The invented command, and a known one behind it. */
  private static Bits batch(String place, boolean dire) {
    BitWriter out = new BitWriter();
    out.write(Bits.ofHex("859001"));
    Types.STR.write(out, place);
    Types.F32.write(out, 2.5f);
    Types.BIT.write(out, dire);
    out.write(Bits.ofHex("15000100ff"));
    out.write(
        BatchBuilder.entry(
            new MessageCodec(ClientBuild.REL261, Side.SERVER),
            Addressed.about(0x10015, new Revive(25))));
    return out.toBits();
  }

  private Path captureOf(Bits... messages) throws IOException {
    return TestCaptures.write(folder, TestCaptures.fromServer(List.of(messages), 1000));
  }
}
