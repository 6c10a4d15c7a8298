/** Jazzer's targets, one for each parser. Only a parser's declared error may come out of it. */
@NullMarked
package dsotool.bench.fuzz;

import org.jspecify.annotations.NullMarked;
