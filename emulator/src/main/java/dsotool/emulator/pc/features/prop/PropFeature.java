package dsotool.emulator.pc.features.prop;

import dsotool.db.map.Prop;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.PropOffer;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.scene.DiscardProp;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropRequest;
import dsotool.protocol.pc.command.scene.PropUpdate;
import dsotool.protocol.wire.Bits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells clients of a map's props, and takes their clicks. */
public final class PropFeature implements Feature {
  private static final int NONE = -1;

  /** What a client has been told of each prop, by its id. */
  private static final Key<Map<Integer, PropInfo.Prop>> KNOWN = new Key<>("known props");

  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.Opened.class, opened -> Props.on(opened.map()));
    registry
        .events()
        .listen(WorldEvent.SceneChanged.class, change -> Props.on(change.map()).followScene());
    registry.onArrival(ArrivalStage.IN_SCENE, client -> send(client, true));
    registry.router().route(PropRequest.class, (client, request) -> send(client, true));
    registry
        .router()
        .route(
            PropInteraction.class,
            (client, click) -> Props.on(client.map()).click(client.player(), click.prop()));
    registry.present(Props.Changed.class, (client, event) -> send(client, false));
    registry.present(WorldEvent.OffersChanged.class, (client, event) -> send(client, false));
    registry.present(Props.Clicked.class, PropFeature::answer);
  }

  private static void answer(PlayerClient client, Props.Clicked event) {
    int id = client.map().scene().idOf(event.prop());
    client.sendGeneral(
        PropUpdate.of(id, event.user().id(), numberOf(event.state()), client.map().tick()));
    // Whatever becomes of it, it must then be described afresh.
    knownTo(client)
        .computeIfPresent(
            id, (unused, old) -> describe(client, event.prop(), Props.State.INACTIVE, null));
  }

  /** Discards those that have gone, and describes all the others, or those that have changed. */
  private static void send(PlayerClient client, boolean all) {
    Props props = Props.on(client.map());
    Map<Integer, PropInfo.Prop> now = new LinkedHashMap<>();
    Consumer<PropInfo.Prop> add = prop -> now.put(prop.prop(), prop);
    props
        .shown()
        .forEach(
            prop -> add.accept(describe(client, prop, props.stateOf(prop, client.player()), null)));
    Props.offersTo(client.player())
        .forEach((prop, offer) -> add.accept(describe(client, prop, Props.State.ACTIVE, offer)));

    Map<Integer, PropInfo.Prop> known = knownTo(client);
    known.keySet().stream()
        .filter(id -> !now.containsKey(id))
        .forEach(id -> client.sendGeneral(new DiscardProp(id)));
    List<PropInfo.Prop> news =
        now.values().stream().filter(prop -> all || !prop.equals(known.get(prop.prop()))).toList();
    if (all || !news.isEmpty()) {
      client.send(new PropInfo(news));
    }
    client.player().attachments().put(KNOWN, now);
  }

  private static Map<Integer, PropInfo.Prop> knownTo(PlayerClient client) {
    return client.player().attachments().get(KNOWN, LinkedHashMap::new);
  }

  private static PropInfo.Prop describe(
      PlayerClient client, Prop prop, Props.State state, @Nullable PropOffer offer) {
    return new PropInfo.Prop(
        client.map().scene().idOf(prop),
        prop.kind().id(),
        Bits.of(prop.guid().bytes()),
        NONE,
        numberOf(state),
        0,
        ActorCommands.vec(prop.position()),
        prop.placement().heading(),
        offer == null ? "" : offer.offer().id(),
        "",
        0,
        offer == null ? NONE : offer.quest().type().wireNumber(),
        NONE);
  }

  private static int numberOf(Props.State state) {
    return switch (state) {
      case INACTIVE -> PropUpdate.INACTIVE;
      case ACTIVE -> PropUpdate.ACTIVE;
      case USED -> PropUpdate.USED;
    };
  }
}
