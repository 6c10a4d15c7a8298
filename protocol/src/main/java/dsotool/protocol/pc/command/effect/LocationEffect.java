package dsotool.protocol.pc.command.effect;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.F32;
import static dsotool.protocol.wire.Types.I8;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/**
 * An effect on the ground.
 *
 * @param effect an Id of {@code _Template_StatusEffect}, by name
 */
public record LocationEffect(
    int instance,
    String type,
    String guid,
    boolean enabled,
    int shapeKind,
    EffectShape shape,
    String effect,
    boolean flagA,
    boolean flagB,
    int endTick,
    int tickInterval,
    int startTick,
    List<Float> params,
    int causerLevel,
    int causer,
    Faction faction,
    int team) {
  static final Layout<LocationEffect> LAYOUT =
      f -> {
        int instance = f.field("instance", GameTypes.SERIAL, LocationEffect::instance);
        String type = f.field("type", STR, LocationEffect::type);
        String guid = f.field("guid", STR, LocationEffect::guid);
        boolean enabled = f.field("enabled", BIT, LocationEffect::enabled);
        int shapeKind = f.field("shapeKind", I8, LocationEffect::shapeKind);
        return new LocationEffect(
            instance,
            type,
            guid,
            enabled,
            shapeKind,
            f.field("shape", EffectShape.layout(shapeKind), LocationEffect::shape),
            f.field("effect", STR, LocationEffect::effect),
            f.field("flagA", BIT, LocationEffect::flagA),
            f.field("flagB", BIT, LocationEffect::flagB),
            f.field("endTick", GameTypes.TICK, LocationEffect::endTick),
            f.field("tickInterval", U32, LocationEffect::tickInterval),
            f.field("startTick", GameTypes.TICK, LocationEffect::startTick),
            f.field("params", F32.list(), LocationEffect::params),
            f.field("causerLevel", U32, LocationEffect::causerLevel),
            f.field("causer", GameTypes.ACTOR, LocationEffect::causer),
            f.field("faction", Faction.LAYOUT, LocationEffect::faction),
            f.field("team", U32, LocationEffect::team));
      };
}
