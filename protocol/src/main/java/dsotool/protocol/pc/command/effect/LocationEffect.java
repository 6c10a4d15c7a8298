package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.value.Faction;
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
    int team) {}
