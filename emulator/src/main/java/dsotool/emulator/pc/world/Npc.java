package dsotool.emulator.pc.world;

import dsotool.db.map.GameMap;

/** Someone who stands on a map and takes no part in fights. */
public record Npc(int id, GameMap.Npc placed) {}
