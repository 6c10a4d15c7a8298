package dsotool.captures.diff;

import dsotool.captures.traffic.Captured;
import dsotool.protocol.wire.Field;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Walks one direction of two connections in step, and finds the step again after a stray command.
 */
final class Alignment {
  private static final int LOOK_AHEAD = 64;

  private final Cursor a;
  private final Cursor b;
  private final DiffRules rules;
  private final Consumer<Difference> found;
  private long order;
  private long compared;

  /** {@code firstFrame} is where A's connection begins. */
  Alignment(Cursor a, Cursor b, long firstFrame, DiffRules rules, Consumer<Difference> found) {
    this.a = a;
    this.b = b;
    this.order = firstFrame;
    this.rules = rules;
    this.found = found;
  }

  /** Returns how many commands were compared with a partner. */
  long run() {
    while (a.peek(0) != null || b.peek(0) != null) {
      Cursor.Entry next = a.peek(0);
      order = next == null ? order : Math.max(order, next.message().frame());
      if (agree(0, 0)) {
        compare(a.take(), b.take());
      } else {
        skipToAgreement();
      }
    }
    return compared;
  }

  /** Passes over as few commands as it can. With no agreement in sight, it passes one of each. */
  private void skipToAgreement() {
    for (int distance = 1;
        distance <= LOOK_AHEAD && a.peek(0) != null && b.peek(0) != null;
        distance++) {
      for (int inA = distance; inA >= 0; inA--) {
        if (agree(inA, distance - inA)) {
          skip(inA, distance - inA);
          return;
        }
      }
    }
    skip(a.peek(0) == null ? 0 : 1, b.peek(0) == null ? 0 : 1);
  }

  private boolean agree(int inA, int inB) {
    Cursor.Entry left = a.peek(inA);
    Cursor.Entry right = b.peek(inB);
    return left != null && right != null && left.name().equals(right.name());
  }

  private void skip(int inA, int inB) {
    for (int i = 0; i < inA; i++) {
      Cursor.Entry stray = a.take();
      report(Difference.Kind.ONLY_IN_A, stray, stray.place(), null, List.of());
    }
    for (int i = 0; i < inB; i++) {
      Cursor.Entry stray = b.take();
      report(Difference.Kind.ONLY_IN_B, stray, null, stray.place(), List.of());
    }
  }

  private void compare(Cursor.Entry left, Cursor.Entry right) {
    compared++;
    Field inA = a.fieldsOf(left);
    Field inB = b.fieldsOf(right);
    List<Difference.Change> changes = FieldDiff.between(inA, inB, rules);
    if (left.bits() != right.bits()
        && FieldDiff.comparedBits(inA, rules) != FieldDiff.comparedBits(inB, rules)) {
      report(Difference.Kind.LENGTH, left, left.place(), right.place(), changes);
    } else if (!changes.isEmpty()) {
      report(Difference.Kind.FIELDS, left, left.place(), right.place(), changes);
    }
  }

  private void report(
      Difference.Kind kind,
      Cursor.Entry about,
      Difference.@Nullable Place inA,
      Difference.@Nullable Place inB,
      List<Difference.Change> changes) {
    Captured message = about.message();
    found.accept(
        new Difference(
            kind,
            message.conversation().tier(),
            message.from(),
            about.name(),
            inA,
            inB,
            changes,
            order));
  }
}
