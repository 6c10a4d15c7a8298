package dsotool.ids.pc.compare;

import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.MessageCodec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * What was recovered from a client, in words and as a layouts file. It holds none of the game's
 * data.
 */
public final class LayoutsReport {
  private LayoutsReport() {}

  public static String trust(ClientLayouts found) {
    ClientLayouts.Trust trust = found.trust();
    return "Trust %d%%: %d of %d known layouts came out the same, %d differ and %d are unresolved."
        .formatted(
            trust.percent(), trust.same(), trust.known(), trust.different(), trust.unresolved());
  }

  /** The closest build, the quirks, and how many commands were recovered. */
  public static List<String> summary(ClientLayouts found) {
    ClientBuild base = ClientBuild.named(found.build()).orElseThrow();
    long moved =
        found.ids().stream()
            .filter(
                id ->
                    base.commands().named(id.name()).filter(own -> own.id() != id.id()).isPresent())
            .count();
    long added =
        found.ids().stream().filter(id -> base.commands().named(id.name()).isEmpty()).count();
    long unresolved =
        found.verdicts().stream()
            .filter(verdict -> verdict.status() == Verdict.Status.UNRESOLVED)
            .count();
    String quirks =
        ClientLayouts.ON_THE_WIRE.stream()
            .map(
                quirk ->
                    quirk.flagName()
                        + (!found.quirks().containsKey(quirk)
                            ? " is not settled"
                            : Boolean.TRUE.equals(found.quirks().get(quirk)) ? "=on" : "=off"))
            .collect(Collectors.joining(", "));
    return List.of(
        "%d of %d commands were recovered."
            .formatted(found.verdicts().size() - unresolved, found.verdicts().size()),
        "The closest build is %s. Ids that differ from its own: %d. Commands that it lacks: %d."
            .formatted(found.build(), moved, added),
        "Quirks: " + quirks + ".");
  }

  /** A line for each known command that is not as in the closest build. */
  public static List<String> differences(ClientLayouts found) {
    return found.verdicts().stream()
        .filter(
            verdict ->
                verdict.isKnown()
                    && verdict.status() != Verdict.Status.UNRESOLVED
                    && !verdict.notes().isEmpty())
        .map(verdict -> verdict.name() + ": " + String.join(" ", verdict.notes()))
        .toList();
  }

  /** A line for each command that the server uses, and for which this client leaves it guessing. */
  public static List<String> doubts(ClientLayouts found) {
    List<String> lines = new ArrayList<>();
    Set<String> absent = new TreeSet<>(MessageCodec.commandsInUse());
    for (Verdict verdict : found.verdicts()) {
      if (absent.remove(verdict.name())
          && (verdict.status() == Verdict.Status.UNRESOLVED
              || verdict.status() == Verdict.Status.UNMATCHED)) {
        lines.add(verdict.name() + " cannot be matched: " + String.join(" ", verdict.notes()));
      }
    }
    if (!absent.isEmpty()) {
      lines.add("No class was found for " + String.join(", ", absent) + ".");
    }
    return lines;
  }

  /** The text for {@code --layouts}. Unresolved commands are comments. */
  public static String layoutsFile(ClientLayouts found) {
    StringBuilder text = new StringBuilder();
    comment(trust(found), text);
    summary(found).forEach(line -> comment(line, text));
    comment(
        "Two fields of one width that have changed places, or a changed meaning, cannot be seen. A"
            + " field that is named by its position has a guessed type of the right width. A new"
            + " command's sender is unknown.",
        text);
    for (Verdict verdict : found.verdicts()) {
      text.append('\n');
      if (verdict.status() == Verdict.Status.UNRESOLVED) {
        comment(
            "%s (0x%04X) is unresolved. %s"
                .formatted(verdict.name(), verdict.id(), verdict.notes().get(0)),
            text);
      } else {
        verdict.notes().forEach(note -> comment(verdict.name() + ": " + note, text));
        text.append(verdict.layout());
      }
    }
    return text.toString();
  }

  private static void comment(String line, StringBuilder text) {
    text.append("# ").append(line).append('\n');
  }
}
