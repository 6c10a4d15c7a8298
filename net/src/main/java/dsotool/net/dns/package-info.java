/** Netty's DNS codec, between plain bytes and plain values. */
@NullMarked
package dsotool.net.dns;

import org.jspecify.annotations.NullMarked;
