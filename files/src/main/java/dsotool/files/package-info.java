/** Reads the user's text files, and writes output files. */
@NullMarked
package dsotool.files;

import org.jspecify.annotations.NullMarked;
