package dsotool.captures.report.pc;

import dsotool.captures.report.sheet.Analysis;
import dsotool.captures.report.sheet.Findings;
import dsotool.captures.report.sheet.Place;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.LruMap;
import dsotool.captures.traffic.Part;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.ActorsLeftVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import java.util.Set;

/** Finds an actor that the client keeps asking about: it got no description that it could use. */
final class ActorRequests implements Analysis {
  private static final int MAX_ACTORS = 1024;
  private static final Set<String> DESCRIPTIONS = Set.of("NewMonster", "NewRemotePlayer", "NewNPC");

  private static final class Question {
    final int actor;
    final Place place;
    int asked;
    boolean answered;
    boolean askedAfterAnswer;

    Question(int actor, Place place) {
      this.actor = actor;
      this.place = place;
    }
  }

  private final LruMap<Integer, Question> questions = new LruMap<>(MAX_ACTORS, this::judge);
  private final Conversation conversation;
  private final Findings findings;

  ActorRequests(Conversation conversation, Findings findings) {
    this.conversation = conversation;
    this.findings = findings;
  }

  @Override
  public void see(Captured message, Part part, Place place) {
    Object value = part.value();
    if (value instanceof ActorRequest request) {
      Question question =
          questions.obtain(request.target(), () -> new Question(request.target(), place));
      question.asked++;
      question.askedAfterAnswer = question.answered;
    } else if (value instanceof ActorsLeftVicinity left) {
      left.actors().forEach(this::close);
    } else if (value instanceof DiscardMonster || value instanceof DiscardPlayer) {
      close(part.actor());
    } else if (DESCRIPTIONS.contains(part.name())) {
      Question question = questions.get(part.actor());
      if (question != null) {
        question.answered = true;
      }
    }
  }

  @Override
  public void conclude() {
    questions.evictAll();
  }

  /** Once an actor has gone, asking about its id again is a new question. */
  private void close(int actor) {
    Question question = questions.remove(actor);
    if (question != null) {
      judge(question);
    }
  }

  /** A second request may have crossed the answer on the wire. */
  private void judge(Question question) {
    if (question.asked < (question.answered ? 3 : 2)) {
      return;
    }
    String outcome =
        question.askedAfterAnswer
            ? "even after a description, which it probably could not decode"
            : question.answered ? "before a description came" : "and no description was seen";
    findings.add(
        "actor-request-repeats",
        conversation,
        question.place,
        "The client asked %d times about actor 0x%x, %s."
            .formatted(question.asked, question.actor, outcome));
  }
}
