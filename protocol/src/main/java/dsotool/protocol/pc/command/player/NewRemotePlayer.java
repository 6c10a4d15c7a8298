package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/**
 * Describes another player.
 *
 * @param templateRow the position of the class's row in {@code _Template_RemotePlayer}
 * @param health its name, and those up to {@code unk250}, are guesses
 */
public record NewRemotePlayer(
    List<Boolean> flags,
    int mode,
    boolean visible,
    Vec3 position,
    float heading,
    String name,
    String guild,
    Look look,
    int templateRow,
    List<Worn> worn,
    List<String> sequences,
    long health,
    long maxHealth,
    int maxResource,
    int power,
    int resource,
    int unk250,
    int armament,
    Faction faction,
    int unk14c,
    int level,
    int team,
    int honour,
    @Inline Titles titles)
    implements Command {
  public static final List<Boolean> USUAL_FLAGS = List.of(true, false, false, false, true);
}
