package dsotool.protocol.pc.command;

import org.jspecify.annotations.Nullable;

/**
 * A command as the server sends it.
 *
 * @param actor whom it is about; 0 for the world, and for a command that carries no actor
 */
public record Addressed(Command command, int actor, @Nullable Suffix suffix) {
  public static Addressed about(int actor, Command command) {
    return new Addressed(command, actor, null);
  }

  public static Addressed general(Command command) {
    return about(0, command);
  }
}
