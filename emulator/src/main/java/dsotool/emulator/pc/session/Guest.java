package dsotool.emulator.pc.session;

import dsotool.emulator.pc.saved.Identity;
import org.jspecify.annotations.Nullable;

/**
 * A client whose credentials are good.
 *
 * @param character the one that it named, which its account owns; null if it named none that exists
 */
public record Guest(int accountId, @Nullable Identity character) {}
