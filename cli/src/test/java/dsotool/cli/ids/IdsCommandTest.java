package dsotool.cli.ids;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import dsotool.ids.pc.IdTables;
import dsotool.protocol.pc.build.CommandId;
import dsotool.testing.Judges;
import dsotool.testing.clients.NebulaClient;
import dsotool.testing.clients.NebulaClient.Command;
import dsotool.testing.clients.Ps2Client;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdsCommandTest {
  private static final String PS2_GAME =
      """
      li $4, 0x2b726f6d
      beq $4, $5, send
      nop
      li $4, 0x%s
      jal send
      nop
      li $2, 0x3c627c3e
      send: jr $31
      nop
      """;

  @TempDir static Path folder;
  private static Path client;
  private static Path ps2Game;

  @BeforeAll
  static void build() {
    client =
        NebulaClient.compile(
            folder,
            List.of(
                new Command("Commands::HitCommand", 0x6B, true),
                new Command("MoveCommand", 0x5F, true),
                new Command("PVP::Re_queue_Command", 7, false)));
    ps2Game = Ps2Client.assemble(folder, PS2_GAME.formatted("6d657367"));
  }

  private static Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void printsATableSortedById() {
    Run run = Run.of("ids", client);
    assertThat(run.status()).isZero();
    assertThat(run.out().lines())
        .containsExactly(
            "ID      CLASS             NAMESPACE  ACTOR",
            "0x0007  Re_queue_Command  PVP        no",
            "0x005F  MoveCommand                  yes",
            "0x006B  HitCommand        Commands   yes");
    assertThat(run.err()).startsWith("3 commands under Network::Command, 0 unresolved");
  }

  @Test
  void itsJsonLoadsAsATable() throws IOException {
    Run run = Run.of("ids", client, "--json");

    JsonNode hit = run.json().path("commands").get(2);
    assertThat(hit.path("qualified").asText()).isEqualTo("Commands::HitCommand");
    assertThat(hit.path("fourcc").asText()).isEqualTo("C06B");
    assertThat(hit.path("via").asText()).isEqualTo("both");
    assertThat(run.json().path("sha256").asText())
        .isEqualTo(Judges.run(Judges.program("sha256sum"), client.toString()).substring(0, 64));
    assertThat(IdTables.read(write("own.json", run.out())))
        .containsExactly(
            new CommandId("Re_queue_Command", 7, false),
            new CommandId("MoveCommand", 0x5F, true),
            new CommandId("HitCommand", 0x6B, true));
  }

  @Test
  void textFromTheFileStaysTextInMarkdown() {
    assertThat(Run.of("ids", client, "--markdown").out().lines())
        .startsWith(
            "| Id | Class | Namespace | Actor |",
            "|---|---|---|---|",
            "| 0x0007 | Re\\_queue\\_Command | PVP | no |");
    assertThat(Run.of("ids", ps2Game, "--markdown", "--all").out()).contains("| \\<b\\|\\> |");
  }

  @Test
  void showsWhatChangedSinceATable() throws IOException {
    Path old =
        write(
            "old.json",
            """
            {"MoveCommand": "0x5E", "GoneCommand": 9,
             "Commands::HitCommand": {"id": 107, "actor_scoped": false}}
            """);

    Run run = Run.of("ids", client, "--against", old);

    assertThat(run.status()).isOne();
    assertThat(run.out().lines())
        .containsExactly(
            "CHANGE   NAME              OLD               NEW",
            "added    Re_queue_Command  -                 0x0007",
            "moved    MoveCommand       0x005E            0x005F",
            "actor    HitCommand        0x006B, actor no  0x006B, actor yes",
            "removed  GoneCommand       0x0009            -");
    assertThat(Run.of("ids", client, "--against", old, "--json").out())
        .contains("{\"change\":\"moved\",\"name\":\"MoveCommand\",\"old\":94,\"new\":95}");
  }

  @Test
  void anIdThatCannotBeReadIsNotCalledRemoved() {
    Path broken = NebulaClient.compile(folder, List.of(new Command("MoveCommand", 1 << 20, true)));
    assertThat(Run.of("ids", broken, "--against", client).out())
        .containsPattern("unresolved +MoveCommand +0x005F");
    assertThat(Run.of("ids", broken).status()).isOne();
  }

  @Test
  void aBuildDoesNotDifferFromItself() {
    assertThat(Run.of("ids", client, "--against", client, "--json").json().path("changes"))
        .isEmpty();
  }

  @Test
  void findsTheClientInItsFolder(@TempDir Path cache) throws IOException {
    Run.of("ids", cache).isRefusedWith("holds no client");
    Files.copy(client, Files.createDirectory(cache.resolve("dlcache")).resolve("dro_client64.exe"));
    assertThat(Run.of("ids", cache, "--json").json().path("commands")).hasSize(3);
  }

  @Test
  void tellsAPs2GameByItsContent() {
    assertThat(Run.of("ids", ps2Game).out().lines())
        .containsExactly(
            "ID    VALUE       CLASS  USE       ADDRESSES",
            "+rom  0x2B726F6D  push   compared  0x00100004",
            "mesg  0x6D657367  lobby  argument  0x00100014");
    assertThat(Run.of("ids", ps2Game, "--json").json().at("/commands/1/id").intValue())
        .isEqualTo(0x6D657367);
  }

  @Test
  void comparesTwoPs2Games() {
    Path other = Ps2Client.assemble(folder, PS2_GAME.formatted("6e657773"));
    assertThat(Run.of("ids", other, "--against", ps2Game).out())
        .containsPattern("added +news")
        .containsPattern("removed +mesg");
    Run.of("ids", client, "--against", ps2Game).isRefusedWith("two of one kind");
  }

  @Test
  void refusesBadInputInOneLine() throws IOException {
    Path cut =
        Files.write(folder.resolve("cut.exe"), Arrays.copyOf(Files.readAllBytes(client), 2000));
    Path disc = folder.resolve("disc.iso");
    try (RandomAccessFile sparse = new RandomAccessFile(disc.toFile(), "rw")) {
      sparse.setLength(129 << 20);
    }

    Run.of("ids", write("notes.txt", "hello")).isRefusedWith("notes.txt is not an executable");
    Run.of("ids", cut).isRefusedWith("cut.exe is truncated");
    Run.of("ids", disc).isRefusedWith("larger than 128 MiB");
    Run.of("ids", folder.resolve("absent.exe")).isRefusedWith("no such file");
    Run.of("ids", client, "--root", "Nope").isRefusedWith("Nope", "Network::Command");
    Run.of("ids", client, "--slot", "-1").isRefusedWith("from 1 to 255");
    Run.of("ids", client, "--json", "--markdown").isRefusedWith("exclude each other");
    Run.of("ids", client, "--against", write("evil.json", "{\"\\u001b[2J\": 1}"))
        .isRefusedWith("\\u001b[2J");
  }
}
