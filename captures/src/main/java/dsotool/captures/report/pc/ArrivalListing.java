package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.EventTable;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.protocol.Side;
import dsotool.protocol.pc.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Lists what a map sends from "map loaded" up to PlayerReady, and finds an arrival that lacks its
 * end.
 */
final class ArrivalListing implements Analysis {
  private record Run(Place start, int index, String command, long count, long bits) {}

  private final Conversation conversation;
  private final Findings findings;
  private final EventTable rows;
  private @Nullable Run run;
  private @Nullable Place loadedAt;
  private boolean described;
  private boolean ready;
  private boolean partlyHidden;

  ArrivalListing(Conversation conversation, Findings findings, EventTable rows) {
    this.conversation = conversation;
    this.findings = findings;
    this.rows = rows;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    if (part.value() instanceof Message.MapLoaded
        && loadedAt == null
        && conversation.tier().equals("map")) {
      loadedAt = place;
    }
    if (loadedAt == null
        || ready
        || message.from() != Side.SERVER
        || message.layer() != Layer.GAME) {
      return;
    }
    extend(place, message.index(), part);
    // By name, since a batch that breaks off further on has no values.
    described |= part.name().equals("NewPlayer");
    ready = part.name().equals("PlayerReady");
    // PlayerReady ends NewPlayer's batch, so an unknown command in that batch may hide it.
    partlyHidden |= described && part.undecodedBits() >= Byte.SIZE;
    if (ready) {
      endRun();
      if (!described) {
        findings.add(
            "no-new-player",
            conversation,
            place,
            "PlayerReady came without a NewPlayer, which makes the client assert.");
      }
    }
  }

  @Override
  public void conclude() {
    endRun();
    if (loadedAt != null && !ready && !partlyHidden) {
      findings.add(
          "no-player-ready",
          conversation,
          loadedAt,
          "The client loaded the map, but no PlayerReady came"
              + (described ? " after NewPlayer" : "")
              + ", so no character appears. See --arrival.");
    }
  }

  private void extend(Place place, int index, Part part) {
    String command = part.name() + (part.complete() ? "" : " (not all decoded)");
    if (run != null && run.index == index && run.command.equals(command)) {
      run = new Run(run.start, index, command, run.count + 1, run.bits + part.fields().width());
    } else {
      endRun();
      run = new Run(place, index, command, 1, part.fields().width());
    }
  }

  private void endRun() {
    if (run != null) {
      rows.add(run.start, conversation.toString(), run.index, run.command, run.count, run.bits);
    }
    run = null;
  }
}
