package dsotool.ids.pc;

import static dsotool.ids.pc.FoundCommand.Route.BOTH;
import static dsotool.ids.pc.FoundCommand.Route.CREATOR;
import static dsotool.ids.pc.FoundCommand.Route.RTTI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
  @TempDir Path folder;

  static Stream<WindowsBuild> builds() {
    return Scans.atBothWidths("-O0", "-O1", "-O2", "-Os", "-Oz");
  }

  @ParameterizedTest
  @MethodSource("builds")
  void findsEveryIdAndNoFalseOne(WindowsBuild build) throws IOException {
    Path client = ShapesClient.link(build, folder);

    ClientIds found = Scans.scan(client);

    assertThat(found.commands())
        .extracting("id", "qualified", "via", "hasActor", "fourcc")
        .containsExactly(
            tuple(0x00, "ZeroCommand", BOTH, false, "ZERO"),
            tuple(0x01, "OneCommand", BOTH, false, "ONE_"),
            tuple(0x10, "ForwardedCommand", BOTH, false, "FORW"),
            tuple(0x11, "LockedCommand", BOTH, false, "LOCK"),
            tuple(0x12, "AloneCommand", BOTH, false, "ALON"),
            tuple(0x13, "PlainCommand", BOTH, false, null),
            tuple(0x14, "IndirectCommand", CREATOR, false, "INDI"),
            tuple(0x15, "OpenCommand", BOTH, false, "OPEN"),
            tuple(0x20, "CompositeCommand", BOTH, false, "COMP"),
            tuple(0x30, "PickupItemCommand", BOTH, true, "PICK"),
            tuple(0x40, "DebugSkillCommand", BOTH, true, "DSKL"),
            tuple(0x40, "SkillCommand", BOTH, true, "SKIL"),
            tuple(0x41, "TargetSkillCommand", BOTH, true, "TSKL"),
            tuple(0x54, "InventoryInfoCommand", RTTI, true, "IvIC"),
            tuple(0x55, "SizelessCommand", RTTI, false, null),
            tuple(0x5F, "MoveCommand", BOTH, true, "MOVE"),
            tuple(0x60, "Commands::ForcedMoveCommand", BOTH, false, "FMOV"),
            tuple(0x176, "Game::PVP::Challenge", BOTH, false, null));
    assertThat(found.unresolved())
        .extracting(type -> type.name() + ": " + type.reason().split(":", 2)[0])
        .containsExactly(
            "CrossedCommand: the routes disagree",
            "EitherCommand: slot 3 does not return a constant",
            "HugeCommand: slot 3 returns a constant above 65535",
            "TwinCommand: 2 vtables share its GetRtti and do not agree on an id",
            "VariableCommand: slot 3 does not return a constant");
    assertThat(found.excluded())
        .containsExactly(
            new SetAside("Db::Sqlite3Command", "does not derive from Network::Command", 0x5FL));
    assertThat(found.warnings()).contains("DebugSkillCommand and SkillCommand share id 0x0040.");

    String linkerMap = Files.readString(client.resolveSibling("client.map"));
    for (FoundCommand command : found.commands()) {
      assertThat(linkerMap)
          .containsPattern("\\?\\?_7%s@\\S+ +0*%x ".formatted(command.name(), command.vtable()));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {32, 64})
  void readsMicrosoftsIdioms(int bits) {
    Path client = new WindowsBuild(bits, "-O0").link(folder, Sources.beside(getClass(), "msvc.S"));

    ClientIds found = Scans.scan(client);

    assertThat(found.commands())
        .extracting("id", "qualified", "via", "fourcc")
        .containsExactly(
            tuple(0x00, "ZeroCommand", BOTH, "ABCD"),
            tuple(0x01, "OneCommand", BOTH, "ABCD"),
            tuple(0x1C, "LowCommand", BOTH, "ABCD"),
            tuple(0x2A, "PushedCommand", BOTH, "ABCD"),
            tuple(0x70, "JumpingCommand", RTTI, "ABCD"),
            tuple(0x87, "NarrowCommand", BOTH, "ABCD"),
            tuple(0x176, "WideCommand", BOTH, "ABCD"));
    assertThat(found.unresolved()).extracting(SetAside::name).containsExactly("FlagCommand");
    assertThat(found.classCount()).isEqualTo(10);
    // These vtables end at slot 3, so slots 13 and 14 belong to their neighbours.
    assertThat(found.commands()).extracting(FoundCommand::hasActor).containsOnlyNulls();
  }
}
