package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.wire.Layout;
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
    Titles titles)
    implements Command {
  public static final List<Boolean> USUAL_FLAGS = List.of(true, false, false, false, true);

  public static Layout<NewRemotePlayer> layout(Dialect dialect) {
    return f ->
        new NewRemotePlayer(
            f.field("flags", BIT.times(5), NewRemotePlayer::flags),
            f.field("mode", U32, NewRemotePlayer::mode),
            f.field("visible", BIT, NewRemotePlayer::visible),
            f.field("position", Vec3.LAYOUT, NewRemotePlayer::position),
            f.field("heading", F32, NewRemotePlayer::heading),
            f.field("name", GameTypes.PERSONAL_TEXT, NewRemotePlayer::name),
            f.field("guild", GameTypes.PERSONAL_TEXT, NewRemotePlayer::guild),
            f.field("look", Look.LAYOUT, NewRemotePlayer::look),
            f.field("templateRow", U32, NewRemotePlayer::templateRow),
            f.field("worn", Worn.LAYOUT.list(), NewRemotePlayer::worn),
            f.field("sequences", STR.list(), NewRemotePlayer::sequences),
            f.field("health", U64, NewRemotePlayer::health),
            f.field("maxHealth", U64, NewRemotePlayer::maxHealth),
            f.field("maxResource", U32, NewRemotePlayer::maxResource),
            dialect.build().hasLaterFields() ? f.field("power", U32, NewRemotePlayer::power) : 0,
            f.field("resource", U32, NewRemotePlayer::resource),
            dialect.build().hasLaterFields() ? f.field("unk250", U32, NewRemotePlayer::unk250) : 0,
            f.field("armament", U8, NewRemotePlayer::armament),
            f.field("faction", Faction.LAYOUT, NewRemotePlayer::faction),
            f.field("unk14c", U32, NewRemotePlayer::unk14c),
            f.field("level", U32, NewRemotePlayer::level),
            f.field("team", U32, NewRemotePlayer::team),
            f.field("honour", U32, NewRemotePlayer::honour),
            f.inline(Titles.layout(dialect), NewRemotePlayer::titles));
  }
}
