package dsotool.emulator.pc.saved;

import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.rule.Career;
import java.util.List;

/** A whole character at one moment. */
public record SavedCharacter(
    Identity identity, Career career, Location whereabouts, List<Held> items, ActionBars bars) {}
