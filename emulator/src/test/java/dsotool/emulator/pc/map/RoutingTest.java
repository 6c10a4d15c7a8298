package dsotool.emulator.pc.map;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.shop.Shop;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.message.MessageCodec;
import java.util.Set;
import org.junit.jupiter.api.Test;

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
}
