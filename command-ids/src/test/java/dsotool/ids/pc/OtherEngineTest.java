package dsotool.ids.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.testing.clients.Sources;
import dsotool.testing.clients.WindowsBuild;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OtherEngineTest {
  @TempDir Path folder;

  static Stream<Arguments> builds() {
    return Scans.atBothWidths("-O0", "-O1", "-O2", "-Os", "-Oz")
        .flatMap(build -> Stream.of(Arguments.of(build, false), Arguments.of(build, true)));
  }

  @ParameterizedTest
  @MethodSource("builds")
  void findsTheFamilyAndItsIds(WindowsBuild build, boolean copiedFourcc) {
    Map<String, String> sources = Sources.beside(getClass(), "other_engine.cpp");
    sources.replaceAll((name, text) -> (copiedFourcc ? "#define COPIED_FOURCC\n" : "") + text);

    ClientIds found = Scans.scan(build.link(folder, sources));

    assertThat(found.root()).isEqualTo("Net::Packet");
    assertThat(found.commands())
        .extracting("id", "name", "fourcc", "parent")
        .containsExactly(
            tuple(3, "PingCommand", "P003", "Net::Packet"),
            tuple(17, "ActorCommand", "P007", "Net::Packet"),
            tuple(18, "WalkCommand", "P008", "Net::ActorCommand"),
            tuple(19, "RunCommand", "P009", "Net::WalkCommand"),
            tuple(20, "JumpCommand", "P000", "Net::ActorCommand"),
            tuple(21, "SwimCommand", "P001", "Net::ActorCommand"),
            tuple(22, "FlyCommand", "P002", "Net::ActorCommand"),
            tuple(300, "PongCommand", "P000", "Net::Packet"),
            tuple(1234, "BuiltinCommand", "P004", "Net::Packet"));
    assertThat(found.commands())
        .extracting(FoundCommand::via)
        .containsOnly(FoundCommand.Route.BOTH);
    assertThat(found.unresolved()).isEmpty();
    assertThat(found.excluded())
        .containsExactly(new SetAside("Os::ShellCommand", "does not derive from Net::Packet", 17L));
    assertThat(found.warnings())
        .singleElement()
        .asString()
        .contains("BuiltinCommand", "far beyond");
  }
}
