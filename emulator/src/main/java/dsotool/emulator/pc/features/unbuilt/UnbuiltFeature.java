package dsotool.emulator.pc.features.unbuilt;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.protocol.pc.command.item.CustomizeItems;
import dsotool.protocol.pc.command.scene.ObstacleUpdate;
import dsotool.protocol.pc.command.session.ChatClientLoggedIn;
import dsotool.protocol.pc.command.session.SettingsInfo;
import dsotool.protocol.pc.command.session.ShowOverheadIcons;
import java.util.List;

/** Sends the empty list that the client waits for, and lists the commands that get no answer. */
public final class UnbuiltFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(
        ArrivalStage.IN_SCENE, client -> client.sendGeneral(new ObstacleUpdate(List.of())));
    CommandRouter router = registry.router();
    router.ignore(List.of(SettingsInfo.class, ShowOverheadIcons.class, ChatClientLoggedIn.class));
    router.leaveUnserved(List.of(CustomizeItems.class));
  }
}
