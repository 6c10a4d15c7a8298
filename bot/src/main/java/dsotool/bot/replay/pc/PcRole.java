package dsotool.bot.replay.pc;

import dsotool.bot.replay.role.LiveConnection;
import dsotool.bot.replay.role.Role;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Part;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Types;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The PC client in a replay. RakNet is spoken afresh, and only the game's messages are repeated.
 */
public final class PcRole implements Role {
  /** In the world all else depends on dice and ticks, so waiting for it would only stall. */
  private static final Set<String> AWAITED_ON_A_MAP =
      Set.of("ServiceName", "MapLoad", "HelloAccepted", "NewPlayer", "PlayerReady", "SwitchMap");

  private static final int STORES = 4;

  private final ShownActors recorded = new ShownActors();
  private final ShownActors live = new ShownActors();
  private final IdMap counterparts = new IdMap(recorded, live);
  private final long guid;
  private final Consumer<String> notes;

  public PcRole(long guid, Consumer<String> notes) {
    this.guid = guid;
    this.notes = notes;
  }

  @Override
  public boolean isOpening(Captured message, Part part) {
    return part.value() instanceof Message.ServiceName;
  }

  @Override
  public Wait waitFor(Captured message, Part part) {
    return !message.conversation().tier().equals("map") || AWAITED_ON_A_MAP.contains(part.name())
        ? Wait.PATIENTLY
        : Wait.NOT_AT_ALL;
  }

  @Override
  public Optional<Handoff> handoffIn(Part answer) {
    return answer.value() instanceof SwitchMap handoff && !handoff.target().isEmpty()
        ? Optional.of(
            new Handoff(handoff.toCharacterSelection() ? "character" : "map", handoff.target()))
        : Optional.empty();
  }

  @Override
  public void learn(Conversation connection, Part then, Part now) {
    Map<String, Field> fresh = Leaves.byPath(now.fields());
    Leaves.byPath(then.fields())
        .forEach(
            (path, field) -> {
              Id id = idIn(connection, then, path, field);
              if (id != null
                  && fresh.containsKey(path)
                  && fresh.get(path).value() instanceof Long value
                  && value != 0) {
                counterparts.pair(id, id.withValue(value.intValue()));
              }
            });
  }

  @Override
  public void seeRecorded(Conversation connection, Part part) {
    recorded.see(connection, part);
  }

  @Override
  public void seeLive(Conversation connection, Part part) {
    live.see(connection, part);
  }

  @Override
  public boolean isReady(Captured message, Part part) {
    return idsByOffset(message, part).values().stream().noneMatch(counterparts::isPending);
  }

  @Override
  public Bits renew(Captured message, Part part) {
    BitEdits edits = new BitEdits(message.bits());
    idsByOffset(message, part)
        .forEach(
            (offset, id) -> {
              Optional<Id> fresh = counterparts.find(id);
              if (fresh.isPresent()) {
                edits.put(offset, Types.U32.encode(fresh.get().value()));
              } else if (recorded.of(id).isPresent()) {
                notes.accept(
                    "The live server showed nothing like an actor or item that "
                        + part.name()
                        + " names, so the recorded id was sent.");
              }
            });
    return edits.toBits();
  }

  @Override
  public LiveConnection dial(Loop loop, Address server, BiConsumer<Side, byte[]> tap) {
    return new TappedRakConnection(loop, server, guid, tap);
  }

  @Override
  public Protocol protocol() {
    return Protocol.UDP;
  }

  private Map<Integer, Id> idsByOffset(Captured message, Part part) {
    Map<Integer, Id> ids = new TreeMap<>();
    Leaves.byPath(part.fields())
        .forEach(
            (path, field) -> {
              Id id = idIn(message.conversation(), part, path, field);
              if (id != null) {
                ids.put(field.offset(), id);
              }
            });
    return ids;
  }

  private @Nullable Id idIn(Conversation connection, Part part, String path, Field field) {
    Id.Kind kind =
        switch (field.meaning()) {
          case CHARACTER -> Id.Kind.CHARACTER;
          case ACTOR ->
              part.value() instanceof ActorRequest request
                      && !isDescribed(connection, request.target())
                  ? Id.Kind.STRANGER
                  : Id.Kind.ACTOR;
          case SERIAL -> path.equals("item") ? Id.Kind.ITEM : null;
          default -> path.equals("args[0]") && takesAnItem(part) ? Id.Kind.ITEM : null;
        };
    return kind != null && field.value() instanceof Long value && value != 0
        ? Id.of(kind, connection, value.intValue())
        : null;
  }

  /** A question may cross its answer, as those about NPCs do on arrival. */
  private boolean isDescribed(Conversation connection, int actor) {
    return recorded.of(Id.of(Id.Kind.ACTOR, connection, actor)).isPresent();
  }

  private static boolean takesAnItem(Part part) {
    return part.value() instanceof InventoryRequest request
        && (request.operation() == InventoryRequest.SWAP_WORN
            || (request.operation() >= InventoryRequest.MERGE
                && request.operation() < InventoryRequest.MERGE + STORES));
  }
}
