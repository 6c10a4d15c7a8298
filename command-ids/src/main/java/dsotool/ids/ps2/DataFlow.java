package dsotool.ids.ps2;

import dsotool.ids.ps2.Registers.Held;
import org.jspecify.annotations.Nullable;

/** Applies instructions that do not jump: they build constants, use them, or overwrite them. */
final class DataFlow {
  private final Sites sites;
  private final InlineText inlineText;

  DataFlow(Sites sites, InlineText inlineText) {
    this.sites = sites;
    this.inlineText = inlineText;
  }

  void apply(Word word, Registers registers) {
    Held source = registers.get(word.rs());
    switch (word.op()) {
      case LOAD_UPPER -> registers.set(word.rt(), constant(word, word.unsigned() << 16));
      case OR_IMMEDIATE ->
          complete(word, registers, source == null ? null : source.value() | word.unsigned());
      case ADD_IMMEDIATE ->
          complete(word, registers, source == null ? null : source.value() + word.signed());
      case ADD -> add(word, registers);
      case DIFFERENCE -> consume(word, registers, Use.COMPARED);
      case LESS_THAN -> consume(word, registers, Use.BOUND);
      case MULTIPLY -> consume(word, registers, Use.MULTIPLIED);
      case WIDEN -> {
        boolean known = registers.get(word.rt()) != null || registers.isWide(word.rt());
        consume(word, registers, Use.TEXT);
        if (known) {
          registers.setWide(word.rd());
        }
      }
      case CONDITIONAL_MOVE -> {
        // Either value may go on. Only a whole id is followed: a half could be completed wrongly.
        Held chosen = registers.unspent(word.rs()) != null ? source : registers.get(word.rd());
        registers.spend(word.rs());
        registers.set(word.rd(), chosen != null && chosen.site() != null ? chosen : null);
      }
      case TO_FPU -> registers.use(word.rt(), Use.FLOAT);
      case STORE -> {
        inlineText.note(word, registers.get(word.rt()));
        sites.requireRoomFor(inlineText.storeCount());
        registers.use(word.rt(), Use.STORED);
      }
      case WRITE_RT -> registers.set(word.rt(), null);
      case WRITE_RD -> registers.set(word.rd(), null);
      default -> {}
    }
  }

  private void complete(Word word, Registers registers, @Nullable Integer value) {
    if (registers.isWide(word.rs())) {
      registers.setWide(word.rt());
    } else if (word.unsigned() == 0) {
      move(registers, word.rs(), word.rt());
    } else {
      registers.set(word.rt(), value == null ? null : constant(word, value));
    }
  }

  private void add(Word word, Registers registers) {
    if (word.rs() == 0 || word.rt() == 0) {
      move(registers, word.rs() + word.rt(), word.rd());
    } else {
      boolean joinsWords = registers.isWide(word.rs()) || registers.isWide(word.rt());
      consume(word, registers, joinsWords ? Use.TEXT : Use.COMPUTED);
    }
  }

  private static void move(Registers registers, int from, int to) {
    Held moved = registers.get(from);
    registers.spend(from);
    registers.set(to, moved == null ? null : new Held(moved.value(), moved.site(), false));
  }

  private static void consume(Word word, Registers registers, Use use) {
    registers.use(word.rs(), use);
    registers.use(word.rt(), use);
    registers.set(word.rd(), null);
  }

  private Held constant(Word word, int value) {
    return new Held(
        value, IdShape.isPrintable(value) ? sites.at(word.address(), value) : null, false);
  }
}
