package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;

/** Confirms a deletion. */
public record PlayerDeleted(int characterId) implements Command {

  public static final Layout<PlayerDeleted> LAYOUT =
      f ->
          new PlayerDeleted(
              f.field("characterId", GameTypes.CHARACTER_ID, PlayerDeleted::characterId));
}
