/** The layout notation: its parser and printer, and the forms that read and write by it. */
@NullMarked
package dsotool.protocol.pc.layout;

import org.jspecify.annotations.NullMarked;
