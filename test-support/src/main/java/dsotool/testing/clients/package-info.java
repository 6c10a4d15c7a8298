/** Stand-ins for game clients, built by a real compiler and linker. */
@NullMarked
package dsotool.testing.clients;

import org.jspecify.annotations.NullMarked;
