package dsotool.ids.pc.testing;

import static java.util.Objects.requireNonNull;

import dsotool.ids.pc.testing.Member.Guard;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Presence;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The members of a record so far, which turn its conditions into C++. The record is {@code v}. */
final class RecordScope {
  final List<Member> members = new ArrayList<>();

  /** The fields of enclosing records that its conditions need, which become arguments. */
  final List<Member> outer = new ArrayList<>();

  private final @Nullable RecordScope enclosing;

  RecordScope(@Nullable RecordScope enclosing) {
    this.enclosing = enclosing;
  }

  Guard guard(Presence presence) {
    if (presence instanceof Presence.Not not) {
      Guard inner = guard(not.inner());
      return new Guard("!(" + inner.code() + ")", inner.holds().negate());
    }
    if (presence instanceof Presence.Both both) {
      Guard left = guard(both.left());
      Guard right = guard(both.right());
      return new Guard(left.code() + " && " + right.code(), left.holds().and(right.holds()));
    }
    if (presence instanceof Presence.Is is
        && (is.value() instanceof Number || is.value() instanceof Boolean)) {
      long constant =
          is.value() instanceof Number number
              ? number.longValue()
              : is.value().equals(true) ? 1 : 0;
      Member member = find(is.field());
      member.comparedWith(constant);
      return new Guard(
          expression(member) + " == " + constant, draw -> member.valueIn(draw) == constant);
    }
    throw new IllegalArgumentException(
        "a fixture only compares a field with a number: " + presence);
  }

  /** How this record's code names a member of its own, of a nested record or of an outer one. */
  String expression(Member member) {
    String path = pathTo(member, members);
    if (path != null) {
      return "v" + path;
    }
    if (!outer.contains(member)) {
      outer.add(member);
    }
    return member.name;
  }

  private Member find(Presence.Earlier earlier) {
    RecordScope scope = this;
    for (int up = 0; up < earlier.levelsUp(); up++) {
      scope = requireNonNull(scope.enclosing);
    }
    List<Member> candidates = scope.members;
    Member found = null;
    for (FieldForm step : earlier.path()) {
      found =
          candidates.stream()
              .filter(each -> each.field.name().equals(step.name()))
              .findFirst()
              .orElseThrow();
      candidates = found.reader.members();
    }
    return requireNonNull(found);
  }

  private static @Nullable String pathTo(Member wanted, List<Member> members) {
    for (Member member : members) {
      String rest = member.equals(wanted) ? "" : pathTo(wanted, member.reader.members());
      if (rest != null) {
        return "." + member.name + rest;
      }
    }
    return null;
  }
}
