package dsotool.emulator.pc.features.prop;

import dsotool.db.map.Prop;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.scene.DiscardProp;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropRequest;
import dsotool.protocol.pc.command.scene.PropUpdate;
import dsotool.protocol.wire.Bits;
import java.util.List;

/** Tells clients of a map's props, and takes their clicks. */
public final class PropFeature implements Feature {
  private static final int NONE = -1;

  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.Opened.class, opened -> Props.on(opened.map()));
    registry
        .events()
        .listen(WorldEvent.SceneChanged.class, change -> Props.on(change.map()).followScene());
    registry.onArrival(ArrivalStage.IN_SCENE, PropFeature::sendAll);
    registry.router().route(PropRequest.class, (client, request) -> sendAll(client));
    registry
        .router()
        .route(
            PropInteraction.class,
            (client, click) -> Props.on(client.map()).click(client.player(), click.prop()));
    registry.present(Props.Shown.class, (client, event) -> send(client, event.props()));
    registry.present(
        Props.Gone.class,
        (client, event) ->
            client.sendGeneral(new DiscardProp(client.map().scene().idOf(event.prop()))));
    registry.present(
        Props.Clicked.class,
        (client, event) ->
            client.sendGeneral(
                PropUpdate.of(
                    client.map().scene().idOf(event.prop()),
                    event.user().id(),
                    stateOf(client, event.prop()),
                    client.map().tick())));
  }

  private static void sendAll(PlayerClient client) {
    send(client, Props.on(client.map()).shown());
  }

  private static void send(PlayerClient client, List<Prop> props) {
    client.send(new PropInfo(props.stream().map(prop -> describe(client, prop)).toList()));
  }

  private static PropInfo.Prop describe(PlayerClient client, Prop prop) {
    return new PropInfo.Prop(
        client.map().scene().idOf(prop),
        prop.kind().id(),
        Bits.of(prop.guid().bytes()),
        NONE,
        stateOf(client, prop),
        0,
        ActorCommands.vec(prop.position()),
        prop.placement().heading(),
        "",
        "",
        0,
        NONE,
        NONE);
  }

  private static int stateOf(PlayerClient client, Prop prop) {
    return switch (Props.on(client.map()).stateOf(prop, client.player())) {
      case INACTIVE -> PropUpdate.INACTIVE;
      case ACTIVE -> PropUpdate.ACTIVE;
      case USED -> PropUpdate.USED;
    };
  }
}
