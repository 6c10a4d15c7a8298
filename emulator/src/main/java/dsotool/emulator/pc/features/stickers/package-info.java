/** The sticker book, which holds a character's mounts, pets and emotes for good. */
@NullMarked
package dsotool.emulator.pc.features.stickers;

import org.jspecify.annotations.NullMarked;
