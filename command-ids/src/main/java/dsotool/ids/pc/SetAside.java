package dsotool.ids.pc;

import org.jspecify.annotations.Nullable;

/**
 * A class that gets no id, and why.
 *
 * @param constant what the function in its id slot returns, if that is a constant
 */
public record SetAside(String qualified, String reason, @Nullable Long constant) {
  public String name() {
    return ClassNames.bare(qualified);
  }
}
