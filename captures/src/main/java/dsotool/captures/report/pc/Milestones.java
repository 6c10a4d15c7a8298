package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.EventTable;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.ChatHello;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Offline;
import org.jspecify.annotations.Nullable;

/** Tells the journey through the tiers, in words. */
record Milestones(EventTable rows) implements Analysis {

  @Override
  public void see(Captured message, Part part, Place place) {
    String step = describe(part.value());
    if (step != null) {
      rows.add(place, message.frame(), message.conversation().toString(), Findings.shortened(step));
    }
  }

  private static @Nullable String describe(@Nullable Object value) {
    if (value instanceof Hello hello) {
      return "hello from "
          + hello.version()
          + hello.characterId().map(id -> ", as character " + id).orElse("");
    }
    if (value instanceof ChatHello hello) {
      return "hello as character " + hello.characterId();
    }
    if (value instanceof SwitchMap handoff) {
      return handoff.target().isEmpty()
          ? "sent back to the login tier"
          : "sent to "
              + handoff.target()
              + (handoff.toCharacterSelection() ? " to choose a character" : " to play");
    }
    if (value instanceof Message.MapLoad load) {
      return "loads " + load.map();
    }
    if (value instanceof CharacterSelection selection) {
      return switch (selection.operation()) {
        case CharacterSelection.ROSTER -> "gets a roster of " + selection.characters().size();
        case CharacterSelection.GRANTED -> "is granted character " + selection.characterId();
        default -> null;
      };
    }
    if (value instanceof CharacterGeneration made
        && made.operation() == CharacterGeneration.CREATED) {
      return "creates " + made.name();
    }
    if (value instanceof NewPlayer player) {
      return "arrives as " + player.name() + ", level " + player.progress().level();
    }
    if (value instanceof XpChanged gain && gain.levelUp()) {
      return "reaches level " + gain.level();
    }
    return value instanceof Offline.Refusal
        ? "is refused: " + value.getClass().getSimpleName()
        : null;
  }
}
