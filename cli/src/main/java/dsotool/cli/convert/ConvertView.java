package dsotool.cli.convert;

import dsotool.captures.convert.Excerpt;
import dsotool.captures.redact.Losses;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Says what a conversion wrote, and what it left out.
 *
 * @param excerpt present if filters were given
 * @param losses present if it was redacted
 * @param kept the commands of {@code --keep}, as they were typed
 */
record ConvertView(
    Path file,
    long written,
    @Nullable Excerpt excerpt,
    @Nullable Losses losses,
    List<String> kept) {
  void print(Output output) {
    if (output.json()) {
      output.printJson(toJson());
      return;
    }
    String wrote = "Wrote " + written + " payloads to " + file;
    output.line(
        losses == null
            ? wrote + ". It keeps every secret; --redact makes a file to share."
            : wrote + ", with " + losses.replacedFields() + " fields replaced.");
    if (excerpt != null) {
      print(excerpt, output);
    }
    if (losses != null) {
      print(losses, output);
    }
  }

  private Map<String, @Nullable Object> toJson() {
    Map<String, @Nullable Object> json =
        Json.object("file", file, "payloads", written, "redacted", losses != null);
    if (excerpt != null) {
      json.put("messages", excerpt.chosen());
      json.put("addedHellos", excerpt.addedHellos());
      json.put("undecodedBits", excerpt.undecodedBits());
    }
    if (losses != null) {
      json.put("replacedFields", losses.replacedFields());
      json.put("blankedBits", losses.blankedBits());
      json.put("droppedPayloads", losses.droppedPayloads());
      json.put("droppedBytes", losses.droppedBytes());
      if (!kept.isEmpty()) {
        json.put("kept", kept);
        json.put("keptBits", losses.keptBits());
      }
    }
    return json;
  }

  private void print(Excerpt chosen, Output output) {
    output.line(
        "It holds the " + chosen.chosen() + " messages and commands that match, numbered anew.");
    if (chosen.addedHellos() > 0) {
      output.line(
          "Hellos that were made up to name the build, with no account or session: "
              + chosen.addedHellos()
              + ".");
    }
    if (chosen.undecodedBits() > 0 && losses == null) {
      output.line(
          chosen.undecodedBits()
              + " of their bits are undecoded, and may hold other commands of the same batch.");
    }
  }

  private void print(Losses lost, Output output) {
    output.line(
        "Not decoded, so left out: %d bits inside messages (now zeros), and %d bytes of other or damaged traffic (%d whole payloads)."
            .formatted(lost.blankedBits(), lost.droppedBytes(), lost.droppedPayloads()));
    if (kept.isEmpty()) {
      return;
    }
    String names = String.join(", ", kept);
    output.line(
        lost.keptBits() == 0
            ? "--keep found no undecoded bits of %s: it is absent, has a layout, or lies behind another unknown command."
                .formatted(names)
            : ("Kept %d undecoded bits of %s, with whatever followed in the same batch. The"
                   + " secrets, names and ids that the capture names are struck from them; anything"
                   + " else is still there, so look before you share.")
                .formatted(lost.keptBits(), names));
  }
}
