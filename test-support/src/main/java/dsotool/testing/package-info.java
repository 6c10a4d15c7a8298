/** What the tests of every module share. */
@NullMarked
package dsotool.testing;

import org.jspecify.annotations.NullMarked;
