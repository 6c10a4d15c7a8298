package dsotool.emulator.pc.map;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.testing.TestLog;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.OtherCommand;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Bits;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutingTest {
  private static final Set<Class<?>> OF_OTHER_TIERS =
      Set.of(CharacterSelection.class, CharacterGeneration.class, BuiltinChat.class);

  @Test
  void everyClientCommandIsRoutedOrListedAsIgnored() {
    GameData data = PcTestServer.SAMPLE;
    CommandRouter router =
        new FeatureRegistry(data, MapAccess.plain(data.startingMap()), Features.all(Shop.DEFAULT))
            .router();

    assertThat(new MessageCodec(ClientBuild.REL261, Side.CLIENT).commandTypes())
        .hasSizeGreaterThan(25)
        .filteredOn(type -> !router.knows(type) && !MapSession.OWN_COMMANDS.contains(type))
        .containsExactlyInAnyOrderElementsOf(OF_OTHER_TIERS);
  }

  @Test
  void aCommandWithOnlyALayoutIsLoggedAndThePlayerStays(@TempDir Path data) {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer player = pc.enter("Ann");
      for (String name : List.of("Notification")) {
        assertThat(TestLog.of(() -> player.send(new OtherCommand(name, field -> null)).pass(1)))
            .contains("ignored " + name + "Command");
      }
      Command shorter = new UnknownCommand(0x9A, Bits.ofHex("00"));
      assertThat(TestLog.of(() -> player.send(shorter).pass(1))).contains("ignored a malformed");
      assertThat(pc.operate("who")).startsWith("Ann");
    }
  }
}
