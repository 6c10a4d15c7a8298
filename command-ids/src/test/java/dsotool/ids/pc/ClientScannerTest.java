package dsotool.ids.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.ids.InputFile;
import dsotool.testing.clients.NebulaClient;
import dsotool.testing.clients.NebulaClient.Command;
import dsotool.testing.clients.WindowsBuild;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClientScannerTest {
  private static final List<Command> COMMANDS =
      List.of(new Command("MoveCommand", 95, true), new Command("Chat::SayCommand", 7, false));
  private static final Map<String, Integer> IDS = Map.of("MoveCommand", 95, "Chat::SayCommand", 7);

  private static final int HEADERS = 1024;

  @TempDir Path folder;

  /** The client, after each of its source files has gone through {@code edit}. */
  private InputFile client(WindowsBuild build, UnaryOperator<String> edit) {
    Map<String, String> sources = NebulaClient.sources(NebulaClient.USUAL_ROOT, COMMANDS);
    sources.replaceAll((name, text) -> edit.apply(text));
    return InputFile.read(build.link(folder, sources));
  }

  private ClientIds scanEdited(String from, String to, ScanOptions options) {
    return ClientScanner.scan(
        client(WindowsBuild.RELEASE_64, text -> text.replace(from, to)), options);
  }

  @Test
  void findsARootOfAnotherName() {
    ClientIds found =
        scanEdited("\"Network::Command\"", "\"Messaging::Message\"", ScanOptions.USUAL);
    assertThat(found.root()).isEqualTo("Messaging::Message");
    assertThat(Scans.ids(found)).isEqualTo(IDS);
  }

  @Test
  void findsARootThatIsNeverRegistered() {
    UnaryOperator<String> unregistered =
        text ->
            text.replace("(ROOT_NAME, 0u, nullptr, &Core::RefCounted::RTTI, 0)", "")
                .replace("  void *Allocate()", "  Rtti() {}\n  void *Allocate()");
    ClientIds found =
        ClientScanner.scan(client(WindowsBuild.RELEASE_32, unregistered), ScanOptions.USUAL);
    assertThat(found.root()).startsWith("(class at 0x");
    assertThat(found.commands()).extracting(FoundCommand::hasActor).containsExactly(false, true);
    assertThat(Scans.ids(found)).isEqualTo(IDS);
  }

  @Test
  void survivesACycleOfParents() {
    ClientIds found =
        scanEdited(
            "'REFC', Create, nullptr",
            "'REFC', Create, &Network::Command::RTTI",
            ScanOptions.USUAL);
    assertThat(Scans.ids(found)).isEqualTo(IDS);
  }

  @Test
  void omitsTheActorFlagWithoutTheRootsVtable() {
    ClientIds found =
        scanEdited("Command() { Core::Keep(this); }", "Command() {}", ScanOptions.USUAL);
    assertThat(Scans.ids(found)).isEqualTo(IDS);
    assertThat(found.commands()).extracting(FoundCommand::hasActor).containsOnlyNulls();
  }

  @Test
  void followsOtherSlots() {
    InputFile shifted =
        client(
            WindowsBuild.RELEASE_64,
            text ->
                text.replace("int references = 0;", "int references = 0; virtual void More() {}"));

    ClientIds found = ClientScanner.scan(shifted, new ScanOptions(4, 14, null));
    assertThat(Scans.ids(found)).isEqualTo(IDS);
    assertThat(found.commands()).extracting(FoundCommand::hasActor).containsExactly(false, true);

    ClientIds wrongSlot = ClientScanner.scan(shifted, ScanOptions.USUAL);
    assertThat(wrongSlot.commands()).isEmpty();
    assertThat(wrongSlot.unresolved()).hasSize(2);
  }

  @Test
  void reportsARegistrationThatItCannotRead() {
    ClientIds found =
        scanEdited(
            "IMPLEMENT_CLASS(MoveCommand, 'C05F', Network::Command)",
            """
            Core::Rtti *volatile base;
            Core::Rtti MoveCommand::RTTI("MoveCommand", 1u, Create, base, 40);
            GET_RTTI(MoveCommand) CREATE(MoveCommand)
            """,
            ScanOptions.USUAL);
    assertThat(Scans.ids(found)).containsOnlyKeys("Chat::SayCommand");
    assertThat(found.unresolved()).extracting(SetAside::name).containsExactly("MoveCommand");
  }

  @Test
  void asksForTheRootWhenNoNameHintsAtIt() {
    InputFile client = client(WindowsBuild.RELEASE_64, text -> text.replace("Command", "Order"));

    assertThatThrownBy(() -> ClientScanner.scan(client, ScanOptions.USUAL))
        .hasMessageContainingAll("no family of commands", "--root");
    assertThat(Scans.ids(ClientScanner.scan(client, new ScanOptions(3, 13, "Order"))))
        .isEqualTo(Map.of("MoveOrder", 95, "Chat::SayOrder", 7));
  }

  @Test
  void refusesPackedCodeAndOtherMachines() {
    byte[] bytes = client(WindowsBuild.RELEASE_64, text -> text).bytes();
    InputFile file = new InputFile("client.exe", bytes);
    byte[] packed = new byte[bytes.length - HEADERS];
    new Random(1).nextBytes(packed);
    System.arraycopy(packed, 0, bytes, HEADERS, packed.length);
    assertThatThrownBy(() -> ClientScanner.scan(file, ScanOptions.USUAL))
        .hasMessageContaining("packed, or made with another engine");

    ByteBuffer header = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    header.putShort(header.getInt(0x3C) + 4, (short) 0xAA64);
    assertThatThrownBy(() -> ClientScanner.scan(file, ScanOptions.USUAL))
        .hasMessageContaining("machine type 0xAA64");
  }
}
