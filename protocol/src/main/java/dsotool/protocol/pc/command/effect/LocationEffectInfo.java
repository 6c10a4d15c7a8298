package dsotool.protocol.pc.command.effect;

import dsotool.protocol.pc.command.Command;
import java.util.List;

/** All current effects on the ground. */
public record LocationEffectInfo(List<LocationEffect> effects) implements Command {}
