package dsotool.protocol.pc.command.actor;

import dsotool.protocol.pc.command.Command;

/** A creature's health outside a hit. */
public record MonsterUpdate(long health, long maxHealth, int unk30, int unk34, int unk38)
    implements Command {}
