package dsotool.emulator.pc.features.npc;

import dsotool.db.map.Placement;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Npc;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.Encounter;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.wire.Bits;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;

/** Describes a map's NPCs, with their shops and professions. */
public final class NpcFeature implements Feature {
  /** A request that names no NPC is answered for the nearest within this distance. */
  private static final double NEARNESS = 8;

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(ArrivalStage.ANNOUNCE, NpcFeature::announce);
    registry.onArrival(
        ArrivalStage.IN_SCENE, client -> client.map().npcs().forEach(npc -> describe(client, npc)));
    registry
        .router()
        .route(NpcRequest.class, (client, request) -> answer(client, request.target()));
    registry.router().route(Encounter.class, (client, request) -> answer(client, request.target()));
  }

  private static void announce(PlayerClient client) {
    if (!client.map().npcs().isEmpty()) {
      client.sendGeneral(
          new ActorsEnterVicinity(client.map().npcs().stream().map(Npc::id).toList()));
    }
  }

  private static void describe(PlayerClient client, Npc npc) {
    Placement placement = npc.placed().placement();
    client.sendAbout(
        npc.id(),
        new NewNpc(
            npc.placed().id(),
            Bits.of(npc.placed().guid().bytes()),
            Faction.ofNpc(npc.id()),
            placement.heading(),
            ActorCommands.vec(placement.position()),
            true));
    sendServices(client, npc);
  }

  private static void answer(PlayerClient client, int id) {
    ToDoubleFunction<Npc> distance =
        npc -> client.player().position().distanceTo(npc.placed().position());
    client.map().npcs().stream()
        .filter(npc -> id == 0 ? distance.applyAsDouble(npc) <= NEARNESS : npc.id() == id)
        .min(Comparator.comparingDouble(distance))
        .ifPresent(npc -> sendServices(client, npc));
  }

  private static void sendServices(PlayerClient client, Npc npc) {
    client.sendAbout(npc.id(), NpcInfo.of(npc.placed().shop(), npc.placed().profession()));
  }
}
