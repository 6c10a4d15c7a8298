package dsotool.protocol.pc.command.player;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.layout.Inline;
import dsotool.protocol.pc.value.Faction;
import java.util.List;

/**
 * Follows {@link NewRemotePlayer}, and any change of gear.
 *
 * @param animSet never empty
 * @param maxHealth its name, like the next, is a guess
 */
public record RemotePlayerInfo(
    String guild,
    List<Worn> worn,
    String animSet,
    List<String> sequences,
    int maxHealth,
    int maxResource,
    int armament,
    Faction faction,
    int level,
    int team,
    @Inline Titles titles)
    implements Command {}
