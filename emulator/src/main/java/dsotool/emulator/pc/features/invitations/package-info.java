/** Brings the invitations to groups and guilds to their receivers. */
@NullMarked
package dsotool.emulator.pc.features.invitations;

import org.jspecify.annotations.NullMarked;
