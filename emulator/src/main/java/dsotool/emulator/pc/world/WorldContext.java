package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import java.time.InstantSource;

/**
 * All that every map of one server shares.
 *
 * @param startMap where a new character begins
 */
public record WorldContext(
    GameData data,
    MapAccess startMap,
    Content content,
    Tuning tuning,
    Events events,
    InstantSource calendar) {}
