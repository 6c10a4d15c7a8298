package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.db.map.MapAccess;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.rule.Tuning;
import java.time.InstantSource;
import java.util.function.Supplier;

/**
 * All that every map of one server shares.
 *
 * @param startMap where a new character begins
 * @param content the world file as it was last read
 */
public record WorldContext(
    GameData data,
    MapAccess startMap,
    Supplier<Content> content,
    Tuning tuning,
    Events events,
    InstantSource calendar) {}
