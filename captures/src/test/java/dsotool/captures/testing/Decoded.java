package dsotool.captures.testing;

import dsotool.captures.decode.Capture;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Damage;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Observer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.message.BuildChoice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** All that reading a capture gave. */
public record Decoded(
    List<Captured> messages, List<Gap> gaps, List<Damage> damage, Capture.Totals totals) {
  public static Decoded of(Path file) throws IOException {
    List<Captured> messages = new ArrayList<>();
    List<Gap> gaps = new ArrayList<>();
    List<Damage> damage = new ArrayList<>();
    Capture.Totals totals =
        new Capture(file, BuildChoice.BY_HELLO, damage::add)
            .read(
                new Observer() {
                  @Override
                  public void message(Captured message) {
                    messages.add(message);
                  }

                  @Override
                  public void gap(Gap gap) {
                    gaps.add(gap);
                  }
                });
    return new Decoded(messages, gaps, damage, totals);
  }

  public List<Part> parts() {
    return messages.stream().flatMap(message -> message.read().parts().stream()).toList();
  }

  /** For each part: its sender, its message's index, its name and its length. */
  public List<String> outline() {
    return messages.stream()
        .flatMap(
            message ->
                message.read().parts().stream()
                    .map(
                        part ->
                            message.from()
                                + " "
                                + message.index()
                                + " "
                                + part.name()
                                + " "
                                + part.fields().width()
                                + (part.complete() ? "" : " incomplete")))
        .toList();
  }

  /** For each message: its sender, its index and its bytes. */
  public List<String> contents() {
    return messages.stream()
        .map(message -> message.from() + " " + message.index() + " " + message.bits().toHex())
        .toList();
  }
}
