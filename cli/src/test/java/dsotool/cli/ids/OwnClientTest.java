package dsotool.cli.ids;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.captures.decode.Capture;
import dsotool.captures.pc.Grammars;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Part;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.cli.options.BuildOptions;
import dsotool.emulator.host.Tier;
import dsotool.ids.pc.testing.ClientOptions;
import dsotool.ids.pc.testing.ClientOptions.Known;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.ids.pc.testing.Verdict;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.wire.BitWriter;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** A client that is newer than any built-in build, judged by its own compiled decoders. */
class OwnClientTest {
  private static final List<Tier> TIERS = List.of(Tier.LOGIN, Tier.CHARACTER, Tier.MAP);

  @TempDir static Path folder;
  private static DecoderClient client;
  private static Path install;

  @BeforeAll
  static void installIt() throws IOException {
    String changed =
        Run.of("layouts", "show", "CharacterSelection", "NewMonster", "--build", "rel261-219")
            .out()
            .replace("experience:u32", "experience:u32 renown:u16")
            .replace("rank:str", "elite:bit rank:str");
    ClientBuild build =
        ClientBuild.NEWEST
            .with(Quirk.EMBLEM, false)
            .withCommands(List.of(new CommandId("NewNPCCommand", 0x0190, null)))
            .withLayouts(List.of(LayoutFile.parse("changed", changed)));
    client =
        DecoderClient.of(
            ClientOptions.of(4, "-O2").withBuild(build).withKnown(Known.LOGIN_AND_ARRIVAL));
    install = folder.resolve("DSOClient");
    assertThat(Run.of("db", "sample", install).status()).isZero();
    Files.copy(client.executable(), install.resolve("dro_client64.exe"));
    Files.writeString(
        install.resolve("dro_client64.exe"), "\0release261_240_64b\0", StandardOpenOption.APPEND);
  }

  @Test
  void withNoFlagButClientItsDecodersAcceptTheLoginAndTheArrival() throws IOException {
    Path capture = folder.resolve("own.jsonl");
    String log = play(capture, "--client", install);

    assertThat(log)
        .contains(
            "reading the layouts",
            "release261_240_64b",
            "Trust 9",
            "emblem=off",
            "CharacterSelection: New: u16",
            "NewMonster: New: bit",
            "No class was found for");
    Run written = Run.of("ids", install, "--layouts", folder.resolve("own.layouts"));
    assertThat(written.out()).startsWith("Trust 9");
    assertThat(
            Run.of(
                    "layouts",
                    "check",
                    capture,
                    "--build",
                    "rel261-219",
                    "--quirk",
                    "emblem=off",
                    "--layouts",
                    folder.resolve("own.layouts"))
                .out())
        .contains("NewMonster", "0x0190  NewNPC")
        .doesNotContain("do not fit");
    assertThat(
            verdictsOn(
                capture,
                "--build",
                "rel261-219",
                "--quirk",
                "emblem=off",
                "--layouts",
                folder.resolve("own.layouts")))
        .containsEntry("CharacterSelection", Set.of(Verdict.Outcome.ACCEPTED))
        .containsEntry("NewMonster", Set.of(Verdict.Outcome.ACCEPTED))
        .containsEntry("NewNPC", Set.of(Verdict.Outcome.ACCEPTED))
        .containsEntry("NewPlayer", Set.of(Verdict.Outcome.ACCEPTED))
        .allSatisfy(
            (name, verdicts) ->
                assertThat(verdicts)
                    .as(name)
                    .isSubsetOf(Verdict.Outcome.ACCEPTED, Verdict.Outcome.UNKNOWN));

    try (Launched again =
        Launched.serve(folder, folder.resolve("data"), TIERS, "--client", install)) {
      again.await(() -> again.err().contains("CharacterSelection: New: u16"));
      assertThat(again.err()).doesNotContain("reading the layouts");
    }
  }

  @Test
  void aNamedBuildWinsAndOnItsLayoutsTheDecodersDoNotAccept() throws IOException {
    Path capture = folder.resolve("built-in.jsonl");

    assertThat(play(capture, "--client", install, "--build", "rel261-219")).doesNotContain("Trust");
    Map<String, Set<Verdict.Outcome>> verdicts = verdictsOn(capture, "--build", "rel261-219");
    assertThat(verdicts.get("NewMonster")).isNotEmpty().doesNotContain(Verdict.Outcome.ACCEPTED);
    assertThat(verdicts.get("CharacterSelection"))
        .containsAnyOf(Verdict.Outcome.REFUSED, Verdict.Outcome.MISFIT);
  }

  @Test
  void doctorGivesAnAccountWithoutAPath() {
    String account = Run.of("doctor", "--client", install).out().split("bug report:", 2)[1];

    assertThat(account)
        .contains("Revision: release261_240_64b", "Trust 9", "NewMonster: New: bit")
        .doesNotContain(folder.toString());
  }

  @Test
  void layoutsAreWithheldWhenTooFewKnownOnesComeOutTheSame() throws IOException {
    String strange =
        Stream.of("Hit", "Move", "NewMonster")
            .map(name -> "command " + name + " server = a:bit b:list8<str>\n")
            .collect(Collectors.joining());
    Path exe =
        DecoderClient.of(
                ClientOptions.of(5, "-O1")
                    .withBuild(
                        ClientBuild.REL261.withLayouts(
                            List.of(LayoutFile.parse("strange", strange)))))
            .executable();
    Path out = folder.resolve("strange.layouts");

    Run withheld = Run.of("ids", exe, "--layouts", out, "--json");
    assertThat(withheld.status()).isOne();
    assertThat(withheld.err()).startsWith("Trust 70%").contains("--untrusted");
    assertThat(out).doesNotExist();
    JsonNode asked = Run.of("ids", exe, "--layouts", out, "--untrusted", "--json").json();
    assertThat(asked.at("/layouts/trust/different").asInt()).isEqualTo(3);
    assertThat(
            Run.of(
                    "layouts",
                    "show",
                    "Hit",
                    "--layouts",
                    out,
                    "--commands",
                    Files.writeString(folder.resolve("ids.json"), asked.toString()))
                .out())
        .contains("f1:bit f2:list8<str>");
    Run.of("ids", exe, "--layouts", out).isRefusedWith("already exists");
  }

  /** Returns the server's log. The second bot's roster has a character in it. */
  private static String play(Path capture, Object... flags) {
    Object[] all = Stream.concat(Stream.of(flags), Stream.of("--capture", capture)).toArray();
    try (Launched server = Launched.serve(folder, folder.resolve("data"), TIERS, all)) {
      for (int visit = 0; visit < 2; visit++) {
        Run bot =
            Run.of(
                Stream.concat(
                        Stream.of(
                            "bot",
                            "pc",
                            "--server",
                            server.address(Tier.LOGIN),
                            "--data",
                            folder.resolve("data")),
                        Stream.of(flags))
                    .toArray());
        assertThat(bot.status()).as(bot.err()).isZero();
      }
      server.stop();
      return server.err();
    }
  }

  /** Each command goes to the decoder by itself, so that one without a class hides no other. */
  private static Map<String, Set<Verdict.Outcome>> verdictsOn(Path capture, Object... flags)
      throws IOException {
    BuildOptions options =
        CommandLine.populateCommand(
            new BuildOptions(), Stream.of(flags).map(String::valueOf).toArray(String[]::new));
    List<String> names = new ArrayList<>();
    List<Bits> messages = new ArrayList<>();
    new Capture(capture, options.choice(), damage -> {})
        .read(
            message -> {
              if (message.from() == Side.SERVER && Grammars.holdsCommands(message)) {
                for (Part part : message.read().parts()) {
                  BitWriter alone = new BitWriter();
                  alone.write(part.fields().offset() == 0 ? Bits.EMPTY : Bits.ofHex("85"));
                  alone.write(
                      BitEdits.slice(
                          message.bits(), part.fields().offset(), part.fields().width()));
                  names.add(part.name());
                  messages.add(alone.toBits());
                }
              }
            });
    List<Verdict> verdicts = client.accepts(messages);
    return IntStream.range(0, names.size())
        .boxed()
        .collect(
            Collectors.groupingBy(
                names::get,
                Collectors.mapping(i -> verdicts.get(i).outcome(), Collectors.toSet())));
  }
}
