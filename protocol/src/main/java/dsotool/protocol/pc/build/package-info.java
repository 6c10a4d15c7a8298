/** What differs between builds of the PC client, as data. */
@NullMarked
package dsotool.protocol.pc.build;

import org.jspecify.annotations.NullMarked;
