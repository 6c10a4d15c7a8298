package dsotool.protocol.pc.build;

import org.jspecify.annotations.Nullable;

/**
 * The number that one build gives to a command class.
 *
 * @param name the class name without its namespace, such as {@code MoveCommand}
 * @param hasActor whether the server's copy ends with an actor id; null when the source is silent
 */
public record CommandId(String name, int id, @Nullable Boolean hasActor) {}
