/** Items that are used: potions, health globes, essences and mounts. */
@NullMarked
package dsotool.emulator.pc.features.consumables;

import org.jspecify.annotations.NullMarked;
