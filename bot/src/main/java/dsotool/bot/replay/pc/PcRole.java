package dsotool.bot.replay.pc;

import dsotool.bot.replay.role.Line;
import dsotool.bot.replay.role.Role;
import dsotool.captures.Protocol;
import dsotool.captures.traffic.BitEdits;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Leaves;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Recent;
import dsotool.net.Loop;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Types;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The PC client in a replay. RakNet is spoken afresh, and only the game's messages are repeated.
 */
public final class PcRole implements Role {
  private static final int MAX_RENEWED = 10_000;

  /** In the world all else depends on dice and ticks, so waiting for it would only stall. */
  private static final Set<String> AWAITED_ON_A_MAP =
      Set.of("ServiceName", "MapLoad", "HelloAccepted", "NewPlayer", "PlayerReady", "SwitchMap");

  /** A character keeps its id everywhere; an actor's holds within one connection. */
  private record Id(Meaning meaning, int connection, long value) {
    static @Nullable Id of(Conversation connection, Field field) {
      if (!(field.value() instanceof Long value) || value == 0) {
        return null;
      }
      return switch (field.meaning()) {
        case CHARACTER -> new Id(Meaning.CHARACTER, 0, value);
        case ACTOR -> new Id(Meaning.ACTOR, connection.number(), value);
        default -> null;
      };
    }
  }

  private final Recent<Id, Long> renewed = new Recent<>(MAX_RENEWED);
  private final long guid;

  public PcRole(long guid) {
    this.guid = guid;
  }

  @Override
  public boolean isOpening(Captured message, Part part) {
    return part.value() instanceof Message.ServiceName;
  }

  @Override
  public boolean awaits(Captured message, Part part) {
    return !message.conversation().tier().equals("map") || AWAITED_ON_A_MAP.contains(part.name());
  }

  @Override
  public Optional<Handoff> handoffIn(Part live) {
    return live.value() instanceof SwitchMap handoff && !handoff.target().isEmpty()
        ? Optional.of(
            new Handoff(handoff.toCharacterSelection() ? "character" : "map", handoff.target()))
        : Optional.empty();
  }

  @Override
  public void learn(Conversation connection, Part recorded, Part live) {
    Map<String, Field> now = Leaves.byPath(live.fields());
    Leaves.byPath(recorded.fields())
        .forEach(
            (path, field) -> {
              Id id = Id.of(connection, field);
              Field fresh = now.get(path);
              if (id != null
                  && fresh != null
                  && fresh.value() instanceof Long value
                  && value != 0) {
                renewed.put(id, value);
              }
            });
  }

  @Override
  public Bits renew(Captured message, Part part) {
    BitEdits edits = new BitEdits(message.bits());
    Leaves.each(
        part.fields(),
        field -> {
          Id id = Id.of(message.conversation(), field);
          Long fresh = id == null ? null : renewed.get(id);
          if (fresh != null) {
            edits.put(field.offset(), Types.U32.encode(fresh.intValue()));
          }
        });
    return edits.toBits();
  }

  @Override
  public Line dial(Loop loop, Address server, BiConsumer<Side, byte[]> tap) {
    return new RakLine(loop, server, guid, tap);
  }

  @Override
  public Protocol protocol() {
    return Protocol.UDP;
  }
}
