/** Text that came from a peer, a file or a user's fingers. */
@NullMarked
package dsotool.protocol.text;

import org.jspecify.annotations.NullMarked;
