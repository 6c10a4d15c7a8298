package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.message.Greeting;
import dsotool.protocol.pc.message.Message;

/**
 * Finds a hello, or a choice of character, that got no answer. The client waits for either for
 * good.
 */
final class UnansweredHellos implements Analysis {
  private static final long NONE = -1;

  private final Conversation conversation;
  private final Findings findings;
  private long openHello = NONE;
  private long openChoice = NONE;
  private String outcome = "";

  UnansweredHellos(Conversation conversation, Findings findings) {
    this.conversation = conversation;
    this.findings = findings;
  }

  @Override
  public void see(Captured message, Part part) {
    Object value = part.value();
    if (value instanceof Greeting) {
      openHello = message.frame();
    } else if (value instanceof Message.HelloAccepted) {
      openHello = NONE;
    } else if (value instanceof CharacterSelection selection) {
      switch (selection.operation()) {
        case CharacterSelection.PLAY -> choose(message);
        case CharacterSelection.GRANTED -> grant(selection.characterId());
        case CharacterSelection.REFUSED ->
            outcome = "it was refused with reason " + selection.denyReason();
        default -> {}
      }
    } else if (value instanceof CharacterGeneration generation) {
      switch (generation.operation()) {
        case CharacterGeneration.CREATE -> choose(message);
        case CharacterGeneration.CREATED -> grant(generation.characterId());
        // The editor shows why, so this failure is not a silent one.
        case CharacterGeneration.REFUSED -> openChoice = NONE;
        default -> {}
      }
    }
  }

  @Override
  public void conclude() {
    if (openHello != NONE) {
      findings.add(
          "hello-not-accepted",
          conversation,
          openHello,
          "The hello was never accepted. Check the account id and the session id.");
    }
    if (openChoice != NONE) {
      findings.add(
          "selection-not-granted",
          conversation,
          openChoice,
          "The choice of a character was never granted: " + outcome + ".");
    }
  }

  private void choose(Captured request) {
    openChoice = request.frame();
    outcome = "no answer came, and the client has no timeout for one";
  }

  private void grant(int characterId) {
    if (characterId == 0) {
      outcome = "the answer names character 0";
    } else {
      openChoice = NONE;
    }
  }
}
