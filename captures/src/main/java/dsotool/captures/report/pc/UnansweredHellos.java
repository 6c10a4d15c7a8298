package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Finds a hello, or a choice of character, that got no answer. The client waits for either for
 * good.
 */
final class UnansweredHellos implements Analysis {

  private final Conversation conversation;
  private final Findings findings;
  private @Nullable Place openHello;
  private @Nullable Place openChoice;
  private String outcome = "";

  UnansweredHellos(Conversation conversation, Findings findings) {
    this.conversation = conversation;
    this.findings = findings;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    Object value = part.value();
    if (value instanceof Greeting) {
      openHello = place;
    } else if (value instanceof Message.HelloAccepted) {
      openHello = null;
    } else if (value instanceof CharacterSelection selection) {
      switch (selection.operation()) {
        case CharacterSelection.PLAY -> choose(place);
        case CharacterSelection.GRANTED -> grant(selection.characterId());
        case CharacterSelection.REFUSED ->
            outcome = "it was refused with reason " + selection.denyReason();
        default -> {}
      }
    } else if (value instanceof CharacterGeneration generation) {
      switch (generation.operation()) {
        case CharacterGeneration.CREATE -> choose(place);
        case CharacterGeneration.CREATED -> grant(generation.characterId());
        // The editor shows why, so this failure is not a silent one.
        case CharacterGeneration.REFUSED -> openChoice = null;
        default -> {}
      }
    }
  }

  @Override
  public void conclude() {
    if (openHello != null) {
      findings.add(
          "hello-not-accepted",
          conversation,
          openHello,
          "The hello was never accepted. Check the account id and the session id.");
    }
    if (openChoice != null) {
      findings.add(
          "selection-not-granted",
          conversation,
          openChoice,
          "The choice of a character was never granted: " + outcome + ".");
    }
  }

  private void choose(Place request) {
    openChoice = request;
    outcome = "no answer came, and the client has no timeout for one";
  }

  private void grant(int characterId) {
    if (characterId == 0) {
      outcome = "the answer names character 0";
    } else {
      openChoice = null;
    }
  }
}
