package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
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
    Titles titles)
    implements Command {

  public static Layout<RemotePlayerInfo> layout(Dialect dialect) {
    return f ->
        new RemotePlayerInfo(
            f.field("guild", GameTypes.PERSONAL_TEXT, RemotePlayerInfo::guild),
            f.field("worn", Worn.LAYOUT.list(), RemotePlayerInfo::worn),
            f.field("animSet", STR, RemotePlayerInfo::animSet),
            f.field("sequences", STR.list(), RemotePlayerInfo::sequences),
            f.field("maxHealth", U32, RemotePlayerInfo::maxHealth),
            f.field("maxResource", U32, RemotePlayerInfo::maxResource),
            f.field("armament", U8, RemotePlayerInfo::armament),
            f.field("faction", Faction.LAYOUT, RemotePlayerInfo::faction),
            f.field("level", U32, RemotePlayerInfo::level),
            f.field("team", U32, RemotePlayerInfo::team),
            f.inline(Titles.layout(dialect), RemotePlayerInfo::titles));
  }
}
