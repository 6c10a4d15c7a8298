package dsotool.ids.ps2;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.ids.InputFile;
import dsotool.testing.clients.Ps2Client;
import dsotool.testing.clients.Sources;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Ps2ScannerTest {
  @TempDir static Path folder;
  private static InputFile forms;

  @BeforeAll
  static void assembleForms() {
    forms = InputFile.read(Ps2Client.assemble(folder, source("forms.s")));
  }

  private static String source(String name) {
    return Sources.beside(Ps2ScannerTest.class, name).get(name);
  }

  private static List<String> withUses(List<FourLetterId> ids) {
    return ids.stream().map(id -> id.name() + " " + id.uses()).toList();
  }

  @Test
  void findsEachFormWithItsUse() {
    assertThat(withUses(Ps2Scanner.scan(forms).ids()))
        .containsExactly(
            "+rnk [COMPARED]",
            "+rom [COMPARED]",
            "+rop [COMPARED]",
            "~png [COMPARED]",
            "acct [ARGUMENT]",
            "auth [ARGUMENT]",
            "pers [ARGUMENT]",
            "addu [TABLE]",
            "delu [TABLE]",
            "dupl [TABLE]",
            "edit [TABLE]",
            "full [TABLE]",
            "lost [TABLE]",
            "miss [TABLE]",
            "pass [TABLE]",
            "rept [TABLE]",
            "room [ARGUMENT]",
            "send [TABLE]",
            "PING [ARGUMENT]",
            "RADD [TABLE]",
            "RDEL [TABLE]",
            "RGET [TABLE]",
            "conn [STORED]",
            "idle [STORED]",
            "mesg [RETURNED]",
            "new0 [COMPUTED]");
  }

  @Test
  void givesAddressesAndGroupsByCallee() {
    Ps2Ids found = Ps2Scanner.scan(forms);
    Map<String, FourLetterId> ids =
        found.ids().stream().collect(toMap(FourLetterId::name, id -> id));

    assertThat(ids.get("mesg").value()).isEqualTo(0x6D657367);
    assertThat(ids.get("mesg").addresses()).containsExactly(Ps2Client.LOAD_ADDRESS + 4);
    assertThat(found.receivers())
        .containsExactly(
            new Ps2Ids.Receiver(ids.get("auth").callees().get(0), List.of("acct", "auth", "pers")));
    // "select" lies two words after "send".
    assertThat(ids.get("room").callees()).containsExactly(found.receivers().get(0).address() + 8);
  }

  @Test
  void needsNoSectionHeaders() {
    byte[] bytes = forms.bytes().clone();
    Arrays.fill(bytes, 32, 36, (byte) 0);
    assertThat(Ps2Scanner.scan(new InputFile("bare", bytes)).ids())
        .isEqualTo(Ps2Scanner.scan(forms).ids());
  }

  @Test
  void setsEachKindOfNoiseAside() {
    Ps2Ids found = Ps2Scanner.scan(InputFile.read(Ps2Client.assemble(folder, source("noise.s"))));

    assertThat(withUses(found.ids())).containsExactly("chat [COMPARED, BOUND]");
    assertThat(withUses(found.noise()))
        .contains(
            "BCDE [STORED, FLOAT]",
            "ssap [STORED, TEXT]",
            "drow [STORED, TEXT]",
            "lleh [STORED, TEXT]",
            "emag [STORED, TEXT]",
            "kcar [STORED, TEXT]",
            "chau [BOUND]",
            "fffg [MULTIPLIED]",
            "CARS [ARGUMENT, DATABASE]",
            "Ab-9 [ARGUMENT]",
            "csid [TEXT]",
            "eman [TEXT]")
        .noneMatch(id -> id.startsWith("bad"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-O0", "-O1", "-O2", "-Os"})
  void readsCompiledCode(String optimisation) {
    Ps2Ids found =
        Ps2Scanner.scan(InputFile.read(Ps2Client.compile(folder, source("lobby.c"), optimisation)));

    assertThat(found.ids())
        .extracting(FourLetterId::name)
        .containsExactlyInAnyOrder(
            "@dir addr skey offl +who +usr +rom +rnk +msg chat endr ROST miss dupl imst"
                .split(" "));
    assertThat(found.receivers())
        .extracting(Ps2Ids.Receiver::ids)
        .containsExactly(List.of("@dir", "addr", "skey"));
  }

  @Test
  void refusesAnotherMachine() {
    byte[] bytes = forms.bytes().clone();
    bytes[18] = 3;
    assertThatThrownBy(() -> Ps2Scanner.scan(new InputFile("ls", bytes)))
        .hasMessageStartingWith("ls is not for the PS2");
  }
}
