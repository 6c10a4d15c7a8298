package dsotool.bot.pc.play;

import dsotool.bot.pc.model.ClientQuests;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.template.CharClass;
import dsotool.protocol.pc.command.quest.QuestRequest;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plays every quest that the character can get, from the client's data alone. */
final class QuestRun {
  private static final long FRAMES_PER_MINUTE = Duration.ofMinutes(1).dividedBy(PlayerInput.FRAME);

  /** It gives a quest up after so long with no progress, no kill for it and no change of map. */
  private static final long MAX_QUIET_FRAMES = 2 * FRAMES_PER_MINUTE;

  private static final long MAX_FRAMES_FOR_A_QUEST = 30 * FRAMES_PER_MINUTE;

  /** After so long it turns to another of the quest's open tasks. */
  private static final long MAX_BLOCKED_FRAMES = FRAMES_PER_MINUTE / 6;

  private static final double STRIKING_BACK_DISTANCE = 10;

  private final Bot bot;
  private final PlayerInput input;
  private final QuestGuide guide;
  private final Predicate<Quest> wanted;
  private final Errands errands;
  private final Set<String> givenUp = new HashSet<>();
  private final Map<String, Integer> framesSpent = new HashMap<>();
  private final Map<TaskAttempt.Goal, Integer> tries = new HashMap<>();
  private @Nullable Quest next;
  private @Nullable TaskAttempt attempt;
  private Optional<ClientQuests.Entry> lastEntry = Optional.empty();
  private List<Object> lastSigns = List.of();
  private int quiet;
  private int blocked;
  private int usefulKills;

  QuestRun(Bot bot, QuestGuide guide, Predicate<Quest> wanted) {
    this.bot = bot;
    this.guide = guide;
    this.wanted = wanted;
    input = bot.input;
    errands = new Errands(bot, guide);
  }

  /** One frame. True once no quest is left that it could play. */
  boolean frame() {
    if (errands.isWaiting() || bot.mustRise()) {
      return false;
    }
    Quest quest = running().or(this::available).orElse(null);
    if (quest == null) {
      return true;
    }
    if (isStuck(quest)) {
      givenUp.add(quest.key());
      attempt = null;
      bot.log.getStuck(new Bot.Stuck(quest.id(), input.world().map(), errands.purpose()));
    } else if (!strikeBack() && !loot() && play(quest) != Errands.Step.BLOCKED) {
      usefulKills = bot.log.kills();
    }
    return false;
  }

  /** One that ends with the map comes first. */
  private Optional<Quest> running() {
    return log().log().stream()
        .filter(ClientQuests.Entry::isRunning)
        .map(ClientQuests.Entry::quest)
        .filter(this::isPlayable)
        .max(Comparator.comparing(Quest::boundToMap));
  }

  /** It keeps to its choice, which is the one with the nearest giver. */
  private Optional<Quest> available() {
    if (next == null || !isAvailable(next)) {
      next =
          guide.data().quests().all().stream()
              .filter(this::isAvailable)
              .min(Comparator.comparingInt(this::distanceToGiver).thenComparingInt(Quest::level))
              .orElse(null);
    }
    return Optional.ofNullable(next);
  }

  /** A repeatable quest is played once. One that needs an event is played if it is on offer. */
  private boolean isAvailable(Quest quest) {

    return isPlayable(quest)
        && log().find(quest).map(entry -> entry.state() == QuestUpdate.FAILED).orElse(true)
        && guide
            .data()
            .quests()
            .admits(quest, charClass(), input.world().progress().level(), log()::isClosed)
        && (quest.terms().events().isEmpty()
            || input.world().actors().all().stream()
                .flatMap(npc -> log().menuOf(npc).stream())
                .anyMatch(line -> line.isQuest(quest.id())))
        && (!quest.giver().isEmpty() || isFollowUp(quest));
  }

  private boolean isFollowUp(Quest quest) {
    return quest.startSignals().isEmpty()
        && log().log().stream()
            .anyMatch(
                entry ->
                    log().isClosed(entry.quest().key())
                        && entry.quest().followUps().contains(quest.key()));
  }

  /** It cannot find an opponent for the arena. */
  private boolean isPlayable(Quest quest) {
    return wanted.test(quest)
        && quest
            .events()
            .noneMatch(
                event ->
                    event.type() == QuestEvent.Type.BATTLE
                        || event.type() == QuestEvent.Type.VICTORY)
        && !givenUp.contains(quest.key())
        && guide.survey().obstacleTo(quest).isEmpty();
  }

  private int distanceToGiver(Quest quest) {
    return quest.giver().isEmpty()
        ? 0
        : errands.distanceTo(guide.places().ofNpc(quest.giver())).orElse(Integer.MAX_VALUE);
  }

  private boolean isStuck(Quest quest) {
    Optional<ClientQuests.Entry> entry = log().find(quest);
    if (!entry.equals(lastEntry)) {
      tries.clear();
    }
    lastEntry = entry;
    List<Object> signs = List.of(quest.key(), entry, input.world().map(), usefulKills);
    quiet = signs.equals(lastSigns) ? quiet + 1 : 0;
    lastSigns = signs;
    return quiet > MAX_QUIET_FRAMES
        || framesSpent.merge(quest.key(), 1, Integer::sum) > MAX_FRAMES_FOR_A_QUEST;
  }

  private boolean strikeBack() {
    Optional<KnownActor> attacker =
        input
            .world()
            .actors()
            .find(bot.log.lastAttacker())
            .filter(actor -> actor.kind() == KnownActor.Kind.CREATURE && !actor.isDead())
            .filter(
                actor ->
                    actor.position().distanceTo(input.world().self().position())
                        < STRIKING_BACK_DISTANCE);
    attacker.ifPresent(input::attack);
    return attacker.isPresent();
  }

  /** With a full bag and nothing to throw away, the loot is left. */
  private boolean loot() {
    return (input.world().bag().freeCells() > 0 || input.gearInBag().isPresent()) && !input.loot();
  }

  private Errands.Step play(Quest quest) {
    ClientQuests.Entry entry = log().find(quest).filter(ClientQuests.Entry::isRunning).orElse(null);
    if (entry == null) {
      attempt = null;
      return request(quest, quest.giver(), QuestRequest.ACCEPT);
    }
    if (entry.state() != QuestUpdate.FINISHED) {
      return work(entry);
    }
    long items =
        quest.rewards().stream()
            .filter(
                reward ->
                    reward.kind() == Quest.Reward.Kind.LOOT
                        && reward.classes().contains(charClass()))
            .count();
    return errands.withRoom(items, () -> request(quest, quest.goal(), QuestRequest.HAND_IN));
  }

  private Errands.Step request(Quest quest, String npc, int operation) {
    QuestRequest request = new QuestRequest(quest.id(), operation, 0);
    if (npc.isEmpty()) {
      errands.intend("get an answer");
      return errands.send(request);
    }
    return errands.on(
        guide.places().ofNpc(npc),
        () ->
            errands.atNpc(
                List.of(npc),
                found -> errands.choose(found, line -> line.isQuest(quest.id()), request)));
  }

  /** The counters are the server's secret, so it takes turns at the events that may raise them. */
  private Errands.Step work(ClientQuests.Entry entry) {
    Quest quest = entry.quest();
    List<TaskAttempt.Goal> goals =
        entry.openTasks().stream()
            .flatMap(
                task ->
                    guide
                        .eventsOf(quest, task)
                        .map(event -> new TaskAttempt.Goal(quest, task, event)))
            .toList();
    if (attempt == null || !goals.contains(attempt.goal)) {
      blocked = 0;
      attempt =
          goals.stream()
              .min(
                  Comparator.<TaskAttempt.Goal>comparingInt(goal -> tries.getOrDefault(goal, 0))
                      .thenComparingInt(
                          goal ->
                              errands
                                  .distanceTo(guide.mapsOf(quest, goal.task(), goal.event()))
                                  .orElse(Integer.MAX_VALUE)))
              .map(goal -> new TaskAttempt(goal, input, errands, guide))
              .orElse(null);
    }
    if (attempt == null) {
      errands.intend("find anything left to do");
      return Errands.Step.BLOCKED;
    }
    Errands.Step step = attempt.frame();
    blocked += step == Errands.Step.BLOCKED ? 1 : 0;
    if (step == Errands.Step.DONE || blocked > MAX_BLOCKED_FRAMES) {
      tries.merge(attempt.goal, 1, Integer::sum);
      attempt = null;
    }
    return step;
  }

  private CharClass charClass() {
    return CharClass.ofWireNumber(input.world().arrival().look().characterClass()).orElseThrow();
  }

  private ClientQuests log() {
    return input.world().quests();
  }
}
