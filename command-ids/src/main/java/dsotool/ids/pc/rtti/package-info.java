/** The class system of the Nebula3 engine: registrations and vtables. */
@NullMarked
package dsotool.ids.pc.rtti;

import org.jspecify.annotations.NullMarked;
