/** Works out what short stretches of x86 and x64 code compute, without running them. */
@NullMarked
package dsotool.ids.pc.x86;

import org.jspecify.annotations.NullMarked;
