/** Finds the databases and maps in a client's folder, loose or packed into bundles. */
@NullMarked
package dsotool.db.install;

import org.jspecify.annotations.NullMarked;
