package dsotool.protocol.pc.command.actor;

import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** A creature's health outside a hit. */
public record MonsterUpdate(long health, long maxHealth, int unk30, int unk34, int unk38)
    implements Command {

  public static final Layout<MonsterUpdate> LAYOUT =
      f ->
          new MonsterUpdate(
              f.field("health", U64, MonsterUpdate::health),
              f.field("maxHealth", U64, MonsterUpdate::maxHealth),
              f.field("unk30", U32, MonsterUpdate::unk30),
              f.field("unk34", U32, MonsterUpdate::unk34),
              f.field("unk38", U32, MonsterUpdate::unk38));
}
