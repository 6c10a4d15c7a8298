/** Judges whether a client's data is fit to serve, and whether its wire indexes look right. */
@NullMarked
package dsotool.db.check;

import org.jspecify.annotations.NullMarked;
