package dsotool.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Launched;
import dsotool.cli.Run;
import dsotool.emulator.host.Tier;
import dsotool.testing.Vectors;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Flags, the config file and {@code decode --hex}, with good input and bad. */
class PcServeTest {
  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--advertise 0.0.0.0 | --bind 0.0.0.0",
        "--advertise 127.0.0.1:2190 | Ports have flags",
        "--tier lgoin | Did you mean login?",
        "--tier map --map-port 70000 | from 0 to 65535",
        "--tier pc --map s01_mosy_hollow | s01_mossy_hollow",
        "--tier pc --build rel9 | rel261-219",
        "--tier pc --quirk emblem | =on or =off",
        "--tier pc --quirk hat=on | skill-book",
        "--tier pc --mobs -1 | --mobs must be",
        "--tier pc --shop-price NaN | --shop-price must be",
        "--tier pc --accounts ajar | ajar",
        "--config missing.toml | no such file"
      })
  void serveRefusesBadFlagsByName(String flags, String advice) {
    Run.of(
            Stream.concat(
                    Stream.of("serve", "--data", scratch), Arrays.stream(flags.split(" ", -1)))
                .toArray())
        .isRefusedWith(advice);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--config | shop-ofers = 3 | Did you mean shop-offers?",
        "--config | pace = \"fast\" | pace",
        "--config | pace = | line 1",
        "--config | client = \"C:\\Users\" | single quotes",
        "--world | [loot.s01_mosling] | Did you mean s01_mossling?",
        "--world | loot.default.item-chance = 2 | loot.default.item-chance must be a number from 0"
            + " to 1",
        "--world | [[spawn]] | spawn[1] lacks the key map",
        "--world | spawns = 1 | Did you mean spawn"
      })
  void serveRefusesABadFileAndSaysWhere(String flag, String text, String advice)
      throws IOException {
    Path file = Files.writeString(scratch.resolve("my.toml"), text);
    Run.of("serve", "--tier", "pc", "--data", scratch, flag, file).isRefusedWith("my.toml", advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aConfigSavedOnWindowsIsReadAndFlagsWin(String encoding) throws IOException {
    Files.writeString(
        scratch.resolve("world.toml"),
"""
cleared-maps = ['s01_mossy_hollow']
[spawn-lists]
list_s01_thicket = ['s01_puffcap']
[[spawn]]
map = 's01_mossy_hollow'
creature = 's01_puffcap'
position = [0, 0, 0]
""");
    Path config =
        Files.writeString(
            scratch.resolve("dso.toml"),
"""
\uFEFFaccounts = 'Closed'\r
instance-id = 481\r
world = 'world.toml'\r
mob-first-command = true\r
[quirk]\r
emblem = false\r
""",
            Charset.forName(encoding));
    try (Launched server =
        Launched.serve(
            scratch, scratch, List.of(Tier.LOGIN), "--config", config, "--instance-id", 7)) {
      assertThat(server.out()).contains("accounts: closed", "-instanceid 7");
    }
  }

  @Test
  void accountsAreListedWithoutSecretsAndNamesIgnoreCase() throws IOException {
    String session =
        Run.of("account", "add", "Zoë", "--data", scratch, "--json")
            .json()
            .path("sessionId")
            .asText();
    Run.of("account", "add", "ZOË", "--data", scratch).isRefusedWith("Zoë exists");
    Run.of("account", "add", "a b", "--data", scratch).isRefusedWith("letters");
    assertThat(Run.of("account", "show", "Zoe", "--data", scratch).err())
        .contains("Did you mean Zoë?");
    assertThat(Run.of("account", "list", "--data", scratch).out())
        .contains("Zoë", "1001")
        .doesNotContain(session);

    Path profile = scratch.resolve("zoe.profile");
    assertThat(
            Run.of(
                    "account",
                    "show",
                    "zoë",
                    "--data",
                    scratch,
                    "--advertise",
                    "host.lan",
                    "--profile",
                    profile)
                .out())
        .contains("-ip host.lan:2190 -bica host.lan -bicp 2191 -accid 1001 -sid " + session);
    assertThat(profile).content().contains(session);
  }

  @Test
  void decodeMasksTheRetailHellosSessionUnlessAsked() {
    String hex = Vectors.line("dso-flows.jsonl", "login-017-hello").path("hex").asText();
    Run masked = Run.of("decode", "--hex", hex, "--json");
    assertThat(masked.json().at("/fields/frames/0/message/attributes/8/value").asText())
        .isEqualTo("release261_12");
    assertThat(
            masked.json().path("complete").asBoolean()
                && masked.json().path("roundTrip").asBoolean())
        .isTrue();
    assertThat(masked.out() + Run.of("decode", "--hex", hex).out()).doesNotContain("00112233");
    assertThat(Run.of("decode", "--hex", hex, "--show-secrets").out())
        .contains("00112233445566778899aabbccddeeff");
  }

  @Test
  void decodeHoldsAMessageToTheBitsGivenAndOtherwiseFindsThem() {
    assertThat(
            Run.of("decode", "--hex", "0x84 0x70:00 00,00 00", "--json")
                .json()
                .path("bits")
                .asInt())
        .isEqualTo(41);
    JsonNode rounded =
        Run.of(
                "decode",
                "--hex",
                "847000000000",
                "--layer",
                "message",
                "--from",
                "server",
                "--bits",
                48,
                "--json")
            .json();
    assertThat(rounded.path("complete").asBoolean() || rounded.path("roundTrip").asBoolean())
        .isFalse();

    Run cut = Run.of("decode", "--hex", "84700005001b5b", "--layer", "message", "--from", "server");
    assertThat(cut.status()).isOne();
    assertThat(cut.err()).contains("target: needs 40 bits at bit 40");
    assertThat(Run.of("decode", "--hex", "8202001b5b").out())
        .contains("\\u001b[")
        .doesNotContain("\u001b");
    Run.of("decode", "--hex", "84g0").isRefusedWith("'g'");
    Run.of("decode", "--hex", "847").isRefusedWith("two digits");
    Run.of("decode", "--hex", "8470", "--bits", 17).isRefusedWith("--bits must be from 9 to 16");
  }
}
