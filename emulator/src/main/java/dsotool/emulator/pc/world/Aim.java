package dsotool.emulator.pc.world;

import dsotool.db.map.Point;
import org.jspecify.annotations.Nullable;

/**
 * Where a cast is directed.
 *
 * @param target the actor that was picked, if any
 * @param point the place on the ground that was picked, if any
 */
public record Aim(float heading, @Nullable Actor target, @Nullable Point point) {}
