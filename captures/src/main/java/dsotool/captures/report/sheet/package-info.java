/** What a report is made of, and what each study writes on. */
@NullMarked
package dsotool.captures.report.sheet;

import org.jspecify.annotations.NullMarked;
