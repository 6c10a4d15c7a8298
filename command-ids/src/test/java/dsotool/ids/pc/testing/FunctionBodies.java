package dsotool.ids.pc.testing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Writes the C++ that declares a run of members, and the C++ that reads them. */
final class FunctionBodies {
  /** Neighbours under one condition, which is empty if they are always there. */
  private record Run(String condition, List<String> reads) {}

  private final Dealer dealer;

  FunctionBodies(Dealer dealer) {
    this.dealer = dealer;
  }

  String declarations(List<Member> members) {
    List<Member> declared = new ArrayList<>(members);
    if (dealer.deal("wire order", "wire order", "shuffled").equals("shuffled")) {
      Collections.shuffle(declared, dealer.random);
    }
    return declared.stream()
        .map(member -> "  %s::Type %s{};\n".formatted(member.reader.code(), member.name))
        .collect(joining());
  }

  /** Statements that read from {@code a} into {@code v}, after the calls in {@code first}. */
  String reading(List<String> first, List<Member> members, RecordScope scope) {
    List<Run> runs = new ArrayList<>(List.of(new Run("", new ArrayList<>(first))));
    for (Member member : members) {
      String condition = member.guard == null ? "" : member.guard.code();
      if (!runs.get(runs.size() - 1).condition.equals(condition)) {
        runs.add(new Run(condition, new ArrayList<>()));
      }
      String outer =
          member.reader.outer().stream()
              .map(each -> ", (i64)" + scope.expression(each))
              .collect(joining());
      runs.get(runs.size() - 1)
          .reads
          .add("%s::Read(a, v.%s%s)".formatted(member.reader.code(), member.name, outer));
    }
    return switch (dealer.deal("early return", "and", "accumulate")) {
      case "early return" -> statements(runs, "  if (!", ") return false;\n") + "  return true;\n";
      case "accumulate" ->
          "  bool ok = true;\n" + statements(runs, "  ok &= ", ";\n") + "  return ok;\n";
      default ->
          "  return true"
              + runs.stream().map(FunctionBodies::conjunction).collect(joining())
              + ";\n";
    };
  }

  private static String statements(List<Run> runs, String before, String after) {
    StringBuilder code = new StringBuilder();
    for (Run run : runs) {
      String reads = run.reads.stream().map(read -> before + read + after).collect(joining());
      code.append(
          run.condition.isEmpty() ? reads : "  if (%s) {\n%s  }\n".formatted(run.condition, reads));
    }
    return code.toString();
  }

  private static String conjunction(Run run) {
    String reads = run.reads.stream().map(read -> "\n    && " + read).collect(joining());
    return run.condition.isEmpty()
        ? reads
        : " && (!(%s) || (true%s))".formatted(run.condition, reads);
  }
}
