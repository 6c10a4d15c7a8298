package dsotool.emulator.pc.features.unbuilt;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.protocol.pc.command.combat.Resurrect;
import dsotool.protocol.pc.command.item.CustomizeItems;
import dsotool.protocol.pc.command.item.StickerbookInfo;
import dsotool.protocol.pc.command.scene.ObstacleUpdate;
import dsotool.protocol.pc.command.session.ChatClientLoggedIn;
import dsotool.protocol.pc.command.session.SettingsInfo;
import dsotool.protocol.pc.command.session.ShowOverheadIcons;
import dsotool.protocol.pc.command.social.AchievementInfo;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.command.social.PlayerQueryResult;
import java.util.List;

/** Sends the empty lists that the client waits for, and lists the commands that get no answer. */
public final class UnbuiltFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(
        ArrivalStage.PLAYER,
        client -> {
          client.send(new AchievementInfo(List.of()));
          client.sendGeneral(new PlayerQueryResult(0, List.of()));
          client.sendGeneral(Notification.NONE);
        });
    registry.onArrival(
        ArrivalStage.ITEMS,
        client -> client.send(new StickerbookInfo(StickerbookInfo.ON_ARRIVAL, List.of())));

    registry.onArrival(
        ArrivalStage.IN_SCENE, client -> client.sendGeneral(new ObstacleUpdate(List.of())));
    registry.onArrival(
        ArrivalStage.SECOND_COPY,
        client -> client.send(new StickerbookInfo(StickerbookInfo.AFTERWARDS, List.of())));

    CommandRouter router = registry.router();

    router.ignore(List.of(SettingsInfo.class, ShowOverheadIcons.class, ChatClientLoggedIn.class));
    router.leaveUnserved(List.of(CustomizeItems.class, Resurrect.class));
  }
}
