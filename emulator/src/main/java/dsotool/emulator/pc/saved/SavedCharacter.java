package dsotool.emulator.pc.saved;

import dsotool.emulator.pc.world.Parts;
import dsotool.emulator.pc.world.Ties;

/**
 * A whole character as the store has it.
 *
 * @param andermant its account's balance
 */
public record SavedCharacter(Identity identity, Parts parts, int andermant, Ties ties) {}
