/** Messages as people may see them: masked, named and escaped. */
@NullMarked
package dsotool.captures.view;

import org.jspecify.annotations.NullMarked;
