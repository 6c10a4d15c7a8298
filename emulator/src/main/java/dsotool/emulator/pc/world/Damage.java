package dsotool.emulator.pc.world;

import dsotool.db.grammar.DamageType;
import java.util.List;

/**
 * Harm that someone did.
 *
 * @param amount the health that it took
 * @param immune whether the victim could not be harmed
 */
public record Damage(
    Actor attacker, Actor victim, int amount, List<DamageType> types, boolean immune) {}
