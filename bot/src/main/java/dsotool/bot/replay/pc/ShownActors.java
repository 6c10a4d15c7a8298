package dsotool.bot.replay.pc;

import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.item.DiscardItem;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.value.Vec3;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The actors and items that one server has shown, and not yet taken away. */
final class ShownActors {
  private static final int MAX_KEPT = 10_000;

  /**
   * @param likeness a hash of its template or name, whose length a file controls
   * @param turn counts those of its kind on its connection
   */
  record Sighting(Id id, int likeness, Vec3 place, long turn) {
    double distanceTo(Sighting other) {
      return Math.hypot(place.x() - other.place.x(), place.z() - other.place.z());
    }
  }

  private final Map<Id, Sighting> shown = new LinkedHashMap<>();
  private final Map<Id, Long> turns = new HashMap<>();

  void see(Conversation connection, Part part) {
    Object value = part.value();
    Id subject = Id.of(Id.Kind.ACTOR, connection, part.actor());
    if (value instanceof ActorsEnterVicinity entered) {
      entered.actors().stream()
          .filter(actor -> !shown.containsKey(Id.of(Id.Kind.ACTOR, connection, actor)))
          .forEach(actor -> add(Id.of(Id.Kind.STRANGER, connection, actor), "", Vec3.ZERO));
    } else if (value instanceof NewMonster monster) {
      describe(subject, monster.template(), monster.position());
    } else if (value instanceof NewNpc npc) {
      describe(subject, npc.template(), npc.position());
    } else if (value instanceof NewRemotePlayer player) {
      describe(subject, player.name(), player.position());
    } else if (value instanceof NewItem drop) {
      add(connection, drop.item());
    } else if (value instanceof InventoryInfo inventory) {
      inventory.items().forEach(item -> add(connection, item));
    } else if (value instanceof DiscardMonster || value instanceof DiscardPlayer) {
      shown.remove(subject);
    } else if (value instanceof DiscardItem gone) {
      shown.remove(Id.of(Id.Kind.ITEM, connection, gone.item()));
    }
  }

  Optional<Sighting> of(Id id) {
    return Optional.ofNullable(shown.get(id));
  }

  /** Those of the same kind and template, on the same connection. */
  Stream<Sighting> like(Sighting model) {
    return shown.values().stream()
        .filter(each -> each.likeness == model.likeness && each.id.isAlike(model.id));
  }

  private void describe(Id actor, String name, Vec3 place) {
    shown.remove(new Id(Id.Kind.STRANGER, actor.connection(), actor.value()));
    add(actor, name, place);
  }

  private void add(Conversation connection, ItemRecord item) {
    add(Id.of(Id.Kind.ITEM, connection, item.id()), item.template(), item.position());
  }

  private void add(Id id, String name, Vec3 place) {
    long turn = turns.merge(id.withValue(0), 1L, Long::sum);
    shown.put(id, new Sighting(id, name.hashCode(), place, turn));
    if (shown.size() > MAX_KEPT) {
      shown.remove(shown.keySet().iterator().next());
    }
  }
}
