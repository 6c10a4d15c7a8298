package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Origin;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Control;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for the habits of this emulator, and of others. */
final class Fingerprints implements Analysis {
  private static final Set<String> SAMPLE_MAPS =
      Set.of("s01_mossy_hollow", "s02_lantern_hub", "s03_root_cellar", "s04_deep_roots");
  private static final int BATCH = 0x85;

  private final Findings findings;
  private Control.@Nullable ConnectionAccepted accepted;
  private boolean reportedSurplus;

  Fingerprints(Findings findings) {
    this.findings = findings;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    Object value = part.value();
    if (value instanceof Message.MapLoad load && SAMPLE_MAPS.contains(load.map())) {
      findings.sign(Origin.THIS_EMULATOR, "a map of the sample world is loaded");
    } else if (value instanceof Control.ConnectionAccepted answer) {
      accepted = answer;
    } else if (value instanceof Control.NewIncomingConnection incoming) {
      dialled(incoming.serverAddress());
    } else if (message.from() == Side.SERVER && isRoundedUp(part)) {
      findings.sign(Origin.LIKELY_AN_EMULATOR, "messages are rounded up to whole bytes");
      if (message.bits().firstByte() == BATCH && !reportedSurplus) {
        reportedSurplus = true;
        findings.add(
            "surplus-bits",
            message.conversation(),
            place,
            "A batch has surplus bits, which the client logs as an invalid command ending. Declare"
                + " the exact length.");
      }
    }
  }

  private void dialled(Address server) {
    // The live service lists its private address, and numbers its slots.
    if (accepted != null
        && accepted.systemIndex() == 0
        && accepted.internal().equals(Control.addressSlots(server))) {
      findings.sign(
          Origin.LIKELY_THIS_EMULATOR,
          "the server accepts with system index 0 and lists the dialled address");
    }
    if (server.isLoopback()) {
      findings.sign(Origin.LIKELY_AN_EMULATOR, "the server is on the client's own machine");
    }
  }

  private static boolean isRoundedUp(Part part) {
    return part.fields().end() % Byte.SIZE == 0
        && part.fields().child("surplus").filter(bits -> bits.width() < Byte.SIZE).isPresent();
  }
}
