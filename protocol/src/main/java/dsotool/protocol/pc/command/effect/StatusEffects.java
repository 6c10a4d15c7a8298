package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/**
 * Applies and removes effects; the actor is their holder. Only one that replaces all may be empty.
 */
public record StatusEffects(boolean replaceAll, List<EffectElement> elements) implements Command {}
