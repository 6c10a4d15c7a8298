/** The benchmarks. All their load stays on loopback and ends by itself. */
@NullMarked
package dsotool.bench;

import org.jspecify.annotations.NullMarked;
