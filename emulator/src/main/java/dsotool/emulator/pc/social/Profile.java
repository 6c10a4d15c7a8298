package dsotool.emulator.pc.social;

import java.time.Instant;
import java.util.Optional;

/**
 * A character as others see it in a list.
 *
 * @param online also while it travels between two maps
 */
public record Profile(
    int id,
    String name,
    int characterClass,
    int gender,
    int level,
    String map,
    boolean online,
    Optional<Instant> seen) {}
