package dsotool.ids.pc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.ids.IdsException;
import dsotool.ids.InputFile;
import dsotool.protocol.pc.build.CommandId;
import dsotool.testing.Vectors;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IdTablesTest {
  private static final CommandId MOVE = new CommandId("MoveCommand", 95, null);

  private static List<CommandId> read(String json) {
    return IdTables.read(new InputFile("ids.json", json.getBytes(UTF_8)));
  }

  @Test
  void readsOurOwnOutput() {
    String json =
        """
        {"machine": "x64", "excluded": [{"name": "Sqlite3Command", "constant": 4}], "commands": [
          {"name": "HitCommand", "qualified": "Commands::HitCommand", "id": 107, "actorScoped": true},
          {"name": "MoveCommand", "id": 95}]}
        """;
    assertThat(read(json)).containsExactly(MOVE, new CommandId("HitCommand", 107, true));
  }

  @Test
  void readsTheFilesOfDsoReconstruction() {
    String json =
        """
        {"PVP::QueueCommand": {"id": 7, "vtable": "0x1400", "via": "rtti", "actor_scoped": false},
         "MoveCommand": 95}
        """;
    assertThat(read(json)).containsExactly(new CommandId("QueueCommand", 7, false), MOVE);
  }

  @Test
  void readsThePublishedTable() {
    assertThat(IdTables.read(Vectors.file("dso-command-ids.json"))).hasSize(365).contains(MOVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"95", "95.0", "\"95\"", "\"0x5F\"", "\" 0X005f \"", "'0x5f',", "95 /**/"})
  void takesAnIdHoweverItIsSpelled(String id) {
    assertThat(read("{\"MoveCommand\": " + id + "}")).containsExactly(MOVE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void takesWhatWindowsSaves(String encoding) {
    for (String mark : List.of("", "\uFEFF")) {
      byte[] saved =
          (mark + "{\r\n\"MoveCommand\": 95\r\n}\r\n").getBytes(Charset.forName(encoding));
      assertThat(IdTables.read(new InputFile("ids.json", saved))).containsExactly(MOVE);
    }
  }

  @Test
  void keepsNamespacesThatTellTwoCommandsApart() {
    assertThat(read("{\"PVP::InfoCommand\": 1, \"Chat::InfoCommand\": 2, \"A::BCommand\": 2}"))
        .extracting(CommandId::name)
        .containsExactly("PVP::InfoCommand", "BCommand", "Chat::InfoCommand");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                          | lists no commands
          {"commands": []}                            | lists no commands
          MZ                                          | is an executable
          {"A": 1                                     | line 1, column 8
          {"A": 1} {"B": 2}                           | Trailing token
          {"A": 1, "A": 2}                            | Duplicate field 'A'
          [{"name":"A","id":1}, {"name":"A","id":2}]  | gives A two ids, 1 and 2
          [{"id": 1}]                                 | without a "name"
          {"A": 65536}                                | gives A the id 65536
          {"A": -1}                                   | gives A the id -1
          {"A": 1.5}                                  | gives A the id 1.5
          {"A": "5F"}                                 | gives A the id "5F"
          {"A": {"vtable": 1}}                        | gives A no id
          {"A": {"id": 1, "actor_scoped": "yes"}}     | Write true or false
          {"95": "MoveCommand"}                       | "95" where a class name belongs
          {"machine": "mips", "commands": []}         | PS2
          """)
  void namesWhatIsWrong(String json, String cause) {
    assertThatThrownBy(() -> read(json))
        .isInstanceOf(IdsException.class)
        .hasMessageStartingWith("ids.json ")
        .hasMessageContaining(cause);
  }

  @Test
  void refusesAHugeTable() {
    assertThatThrownBy(() -> read(" ".repeat(5 << 20))).hasMessageContaining("larger than 4 MiB");
  }

  @Test
  void namesAMissingFileAndAFolder(@TempDir Path folder) {
    assertThatThrownBy(() -> IdTables.read(folder.resolve("x")))
        .hasMessageContaining("no such file");
    assertThatThrownBy(() -> IdTables.read(folder)).hasMessageContaining("is a folder");
  }
}
