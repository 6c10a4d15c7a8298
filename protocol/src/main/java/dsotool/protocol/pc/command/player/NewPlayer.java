package dsotool.protocol.pc.command.player;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U64;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Wallet;
import dsotool.protocol.wire.Layout;
import java.util.Collections;
import java.util.List;

/**
 * Opens an arrival: the player's own actor.
 *
 * @param templateRow the position of the class's row in {@code _Template_Player}
 * @param town the last town, or the tutorial for a new character
 * @param health its name, like the resources', is a guess; the inventory sets the real values
 * @param travelBits unlocked travel targets, a bit each
 */
public record NewPlayer(
    Prelude prelude,
    Vec3 position,
    float heading,
    String name,
    Look look,
    int templateRow,
    String town,
    long health,
    int resource,
    int resource3,
    int armament,
    Faction faction,
    Experience progress,
    List<Integer> travelBits,
    List<String> exits,
    Capacity capacity,
    Money money,
    List<Wallet> wallet,
    PvpStanding standing)
    implements Command {

  public static Layout<NewPlayer> layout(Dialect dialect) {
    return f ->
        new NewPlayer(
            f.inline(Prelude.LAYOUT, NewPlayer::prelude),
            f.field("position", Vec3.LAYOUT, NewPlayer::position),
            f.field("heading", F32, NewPlayer::heading),
            f.field("name", GameTypes.PERSONAL_TEXT, NewPlayer::name),
            f.field("look", Look.LAYOUT, NewPlayer::look),
            f.field("templateRow", U32, NewPlayer::templateRow),
            f.field("town", STR, NewPlayer::town),
            f.field("health", U64, NewPlayer::health),
            f.field("resource", U32, NewPlayer::resource),
            dialect.build().hasLaterFields() ? f.field("resource3", U32, NewPlayer::resource3) : 0,
            f.field("armament", U8, NewPlayer::armament),
            f.field("faction", Faction.LAYOUT, NewPlayer::faction),
            f.field("progress", Experience.LAYOUT, NewPlayer::progress),
            f.field("travelBits", U32.list(), NewPlayer::travelBits),
            f.field("exits", STR.list(), NewPlayer::exits),
            f.field("capacity", Capacity.LAYOUT, NewPlayer::capacity),
            f.inline(Money.LAYOUT, NewPlayer::money),
            f.field("wallet", Wallet.LAYOUT.list(), NewPlayer::wallet),
            f.inline(PvpStanding.LAYOUT, NewPlayer::standing));
  }

  /** Rights and unknowns. Flag 1 gives admin rights, flag 2 an admin's name colour. */
  public record Prelude(
      List<Boolean> flags,
      int mode,
      List<Integer> blockA,
      List<Integer> blockB,
      boolean unk6c,
      boolean unk6d,
      int unk70) {
    public static final Prelude NONE =
        new Prelude(
            Collections.nCopies(6, false),
            0,
            GameTypes.zeros(8),
            GameTypes.zeros(8),
            false,
            false,
            0);

    static final Layout<Prelude> LAYOUT =
        f ->
            new Prelude(
                f.field("flags", BIT.times(6), Prelude::flags),
                f.field("mode", U32, Prelude::mode),
                f.field("blockA", U32.times(8), Prelude::blockA),
                f.field("blockB", U32.times(8), Prelude::blockB),
                f.field("unk6c", BIT, Prelude::unk6c),
                f.field("unk6d", BIT, Prelude::unk6d),
                f.field("unk70", U8, Prelude::unk70));
  }
}
