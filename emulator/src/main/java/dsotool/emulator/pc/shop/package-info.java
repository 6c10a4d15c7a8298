/** What the publisher would advertise: the shop and the event schedule, both generated. */
@NullMarked
package dsotool.emulator.pc.shop;

import org.jspecify.annotations.NullMarked;
