/** What a report is made of, and what each analysis writes on. */
@NullMarked
package dsotool.captures.report.sheet;

import org.jspecify.annotations.NullMarked;
