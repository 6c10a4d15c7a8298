package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;

/** A new level. Live, 14 zero bytes follow it; how they split is a guess. */
public record PlayerLevelUpdate(int level, int unk24, String unk28, int unk30, int unk34)
    implements Command {}
