package dsotool.emulator.pc.features.npc;

import dsotool.db.map.GameMap;
import dsotool.db.quest.Quest;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Item;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.MenuLine;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.ActorsLeftVicinity;
import dsotool.protocol.pc.command.actor.Encounter;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Describes a map's NPCs, with their shops, their professions and each player's menus. */
public final class NpcFeature implements Feature {
  /** No command discards an NPC, so one that an event brings back is not described again. */
  private static final Key<Set<GameMap.Npc>> DESCRIBED = new Key<>("described NPCs");

  /** A request that names no NPC is answered for the nearest within this distance. */
  private static final double NEARNESS = 8;

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(ArrivalStage.ANNOUNCE, client -> announce(client, present(client)));
    registry.onArrival(
        ArrivalStage.IN_SCENE, client -> present(client).forEach(npc -> describe(client, npc)));
    registry
        .router()
        .route(NpcRequest.class, (client, request) -> answer(client, request.target()));
    registry.router().route(Encounter.class, NpcFeature::address);
    registry.present(
        WorldEvent.OffersChanged.class,
        (client, event) -> present(client).forEach(npc -> sendServices(client, npc)));
    registry
        .events()
        .listen(
            WorldEvent.SceneChanged.class,
            change ->
                PlayerClient.allOn(change.map())
                    .forEach(client -> update(client, change.before().npcs())));
  }

  private static void update(PlayerClient client, List<GameMap.Npc> before) {
    List<GameMap.Npc> gone = before.stream().filter(npc -> !present(client).contains(npc)).toList();
    List<GameMap.Npc> added =
        present(client).stream().filter(npc -> !before.contains(npc)).toList();
    if (!gone.isEmpty()) {
      client.sendGeneral(new ActorsLeftVicinity(idsOf(client, gone)));
    }
    announce(client, added);
    added.forEach(npc -> describe(client, npc));
  }

  private static void announce(PlayerClient client, List<GameMap.Npc> npcs) {
    if (!npcs.isEmpty()) {
      client.sendGeneral(new ActorsEnterVicinity(idsOf(client, npcs)));
    }
  }

  private static void describe(PlayerClient client, GameMap.Npc npc) {
    int id = client.map().scene().idOf(npc);
    if (client.player().attachments().get(DESCRIBED, HashSet::new).add(npc)) {
      client.sendAbout(
          id,
          new NewNpc(
              npc.id(),
              Bits.of(npc.guid().bytes()),
              Faction.ofNpc(id),
              npc.placement().heading(),
              ActorCommands.vec(npc.position()),
              true));
    }
    sendServices(client, npc);
  }

  private static void address(PlayerClient client, Encounter request) {
    client
        .map()
        .scene()
        .npc(request.target())
        .filter(client.player()::canAddress)
        .ifPresent(npc -> client.map().publish(new WorldEvent.NpcAddressed(client.player(), npc)));
    answer(client, request.target());
  }

  private static void answer(PlayerClient client, int id) {
    ToDoubleFunction<GameMap.Npc> distance =
        npc -> client.player().position().distanceTo(npc.position());
    present(client).stream()
        .filter(
            npc ->
                id == 0
                    ? distance.applyAsDouble(npc) <= NEARNESS
                    : client.map().scene().idOf(npc) == id)
        .min(Comparator.comparingDouble(distance))
        .ifPresent(npc -> sendServices(client, npc));
  }

  private static void sendServices(PlayerClient client, GameMap.Npc npc) {
    List<MenuLine> lines = new ArrayList<>();
    client.map().publish(new WorldEvent.MenuWanted(client.player(), npc, lines));
    List<NpcInfo.NpcA> menu = new ArrayList<>();
    List<NpcInfo.NpcB> talks = new ArrayList<>();
    List<NpcInfo.NpcC> deliveries = new ArrayList<>();
    for (MenuLine line : lines) {
      Quest quest = line.quest();
      TaskOffer offer = line.offer();
      menu.add(
          new NpcInfo.NpcA(
              offer == null ? quest.id() : offer.id(),
              line.kind().wireNumber(),
              quest.id(),
              quest.type().wireNumber()));
      if (offer != null && line.kind() == MenuLine.Kind.TALK) {
        talks.add(new NpcInfo.NpcB(offer.id(), false));
      } else if (offer != null && line.kind() == MenuLine.Kind.DELIVER) {
        List<String> known =
            offer.items().stream()
                .flatMap(item -> client.map().data().items().find(item).stream())
                .map(Item::id)
                .toList();
        deliveries.add(
            new NpcInfo.NpcC(
                offer.id(), known, Math.max(0, Math.min(0xFFFF, offer.amount())), offer.replies()));
      }
    }
    client.sendAbout(
        client.map().scene().idOf(npc),
        NpcInfo.of(npc.shop(), npc.profession(), menu, talks, deliveries));
  }

  private static List<GameMap.Npc> present(PlayerClient client) {
    return client.map().definition().npcs();
  }

  private static List<Integer> idsOf(PlayerClient client, List<GameMap.Npc> npcs) {
    return npcs.stream().map(client.map().scene()::idOf).toList();
  }
}
