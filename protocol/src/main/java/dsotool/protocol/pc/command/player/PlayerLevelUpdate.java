package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** A new level. Live, 14 zero bytes follow it; how they split is a guess. */
public record PlayerLevelUpdate(int level, int unk24, String unk28, int unk30, int unk34)
    implements Command {

  public static final Layout<PlayerLevelUpdate> LAYOUT =
      f ->
          new PlayerLevelUpdate(
              f.field("level", U32, PlayerLevelUpdate::level),
              f.field("unk24", U32, PlayerLevelUpdate::unk24),
              f.field("unk28", STR, PlayerLevelUpdate::unk28),
              f.field("unk30", U32, PlayerLevelUpdate::unk30),
              f.field("unk34", U32, PlayerLevelUpdate::unk34));
}
