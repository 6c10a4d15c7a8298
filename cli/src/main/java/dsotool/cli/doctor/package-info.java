/** The {@code doctor} command. */
@NullMarked
package dsotool.cli.doctor;

import org.jspecify.annotations.NullMarked;
