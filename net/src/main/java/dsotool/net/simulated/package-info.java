/** A network in memory, where time jumps to the next deadline and a seed decides every loss. */
@NullMarked
package dsotool.net.simulated;

import org.jspecify.annotations.NullMarked;
