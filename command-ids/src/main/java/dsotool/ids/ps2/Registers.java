package dsotool.ids.ps2;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The constants that the general registers are known to hold on one path. */
final class Registers {
  static final int RESULT = 2;
  static final int FIRST_ARGUMENT = 4;
  static final int LAST_ARGUMENT = 11;
  static final int RETURN_ADDRESS = 31;

  /** {@code s0} to {@code s7}, and {@code fp}. */
  private static final int PRESERVED = 0x40FF_0000;

  /**
   * A constant in a register.
   *
   * @param site null unless the constant is printable
   * @param spent whether it has been read, so that it may be a leftover rather than an argument
   */
  record Held(int value, @Nullable Site site, boolean spent) {
    static final Held ZERO = new Held(0, null, false);
  }

  private final @Nullable Held[] held;

  /** One bit for each register in which a constant of more than 32 bits is being built. */
  private int wide;

  Registers() {
    this(new Held[32]);
  }

  private Registers(@Nullable Held[] held) {
    this.held = held;
  }

  Registers copy() {
    Registers copy = new Registers(held.clone());
    copy.wide = wide;
    return copy;
  }

  @Nullable Held get(int register) {
    return register == 0 ? Held.ZERO : held[register];
  }

  void set(int register, @Nullable Held content) {
    held[register] = content;
    wide &= ~(1 << register);
  }

  boolean isWide(int register) {
    return register != 0 && (wide & (1 << register)) != 0;
  }

  void setWide(int register) {
    held[register] = null;
    wide |= 1 << register;
  }

  /** The site of the id in a register, unless something has read it since it was put there. */
  @Nullable Site unspent(int register) {
    Held content = get(register);
    return content == null || content.spent ? null : content.site;
  }

  /** Notes a use of whatever id a register holds. */
  void use(int register, Use use) {
    Held content = get(register);
    if (content != null && content.site != null) {
      content.site.uses().add(use);
    }
    spend(register);
  }

  void spend(int register) {
    Held content = get(register);
    if (content != null && content.site != null) {
      held[register] = new Held(content.value, content.site, true);
    }
  }

  /** Whether any register holds an id, or the upper half of one. */
  boolean holdPartOfAnId() {
    for (Held content : held) {
      if (content != null && IdShape.isPrintable((content.value & 0xFFFF_0000) | 0x4141)) {
        return true;
      }
    }
    return false;
  }

  void afterCall() {
    for (int register = 0; register < held.length; register++) {
      if ((PRESERVED & (1 << register)) == 0) {
        set(register, null);
      }
    }
  }

  void clear() {
    Arrays.fill(held, null);
    wide = 0;
  }
}
