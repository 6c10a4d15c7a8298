package dsotool.bot.pc.play;

import dsotool.bot.pc.model.ClientScene;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.map.Point;
import dsotool.db.quest.Quest;
import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.Task;
import dsotool.db.quest.TaskOffer;
import dsotool.db.template.Recipe;
import dsotool.db.template.Stack;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.item.Crafting;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.quest.TaskRequest;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropUpdate;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One try at bringing about one event of an open task. */
final class TaskAttempt {
  record Goal(Quest quest, Task task, QuestEvent event) {}

  final Goal goal;
  private final PlayerInput input;
  private final Errands errands;
  private final QuestGuide guide;
  private final Set<MapInfo> maps;

  /** The map on which it has made the request that it needs only once. */
  private @Nullable ClientWorld askedOn;

  private boolean wasOutside;

  TaskAttempt(Goal goal, PlayerInput input, Errands errands, QuestGuide guide) {
    this.goal = goal;
    this.input = input;
    this.errands = errands;
    this.guide = guide;
    maps = guide.mapsOf(goal.quest, goal.task, goal.event);
  }

  Errands.Step frame() {
    String value = goal.event.value();
    return switch (goal.event.type()) {
      case KILL, REGION_CLEARED -> errands.on(maps, this::kill);
      case COLLECT -> errands.on(maps, this::collect);
      case ENCOUNTER -> errands.on(maps, () -> errands.atNpc(List.of(value), errands::address));
      case TRIGGER -> errands.on(maps, this::enterTrigger);
      case CRAFTING ->
          craft(
              guide.data().workshop().recipes().all().stream()
                  .filter(recipe -> recipe.isCalled(value))
                  .findFirst()
                  .orElseThrow(),
              0);
      default -> takeUp(QuestGuide.offerOf(goal.quest, goal.event).orElseThrow());
    };
  }

  private Errands.Step kill() {
    if (isFirstRequest()) {
      errands.send(input.world().quests().track(goal.quest, goal.task));
    }
    return errands.killMarked();
  }

  private Errands.Step collect() {
    errands.intend("find " + goal.event.value());
    return errands.hunt();
  }

  /** Only entering counts, so one who stands in it first walks out. */
  private Errands.Step enterTrigger() {
    errands.intend("enter the trigger " + goal.event.value());
    Point here = input.world().self().position();
    GameMap.Trigger trigger =
        input.map().triggers().stream()
            .filter(each -> each.names().stream().anyMatch(goal.event.value()::equalsIgnoreCase))
            .min(Comparator.comparingDouble(each -> each.position().distanceTo(here)))
            .orElse(null);
    if (trigger == null) {
      return Errands.Step.BLOCKED;
    }
    wasOutside |= !trigger.placement().isCrossedBy(here, here);
    Point next =
        wasOutside
            ? trigger.position()
            : input.map().defaultEntry().map(Placed::position).orElse(here);
    if (!input.runTo(next, 0.1)) {
      return Errands.Step.BUSY;
    }
    Errands.Step step = wasOutside ? Errands.Step.DONE : Errands.Step.BUSY;
    wasOutside = true;
    return step;
  }

  /** It sees to the ingredients from number {@code next} on. */
  private Errands.Step craft(Recipe recipe, int next) {
    if (next < recipe.ingredients().size()) {
      Stack stack = recipe.ingredients().get(next);
      return errands.with(
          List.of(stack.item().id()), stack.amount(), () -> craft(recipe, next + 1));
    }
    errands.intend("craft " + recipe.id());
    List<Integer> chosen =
        input.world().bag().inBag().stream()
            .filter(
                item ->
                    recipe.ingredients().stream()
                        .anyMatch(stack -> stack.item().id().equals(item.template())))
            .map(ItemRecord::id)
            .toList();
    return errands.withRoom(
        1,
        () ->
            errands.send(
                new Crafting(0, chosen, Crafting.WITH_GOLD, 0, 1, recipe.id(), 0, List.of(0, 0))));
  }

  private Errands.Step takeUp(TaskOffer offer) {
    return errands.with(
        offer.items(),
        offer.amount(),
        () ->
            errands.on(
                maps,
                () ->
                    offer.kind() == TaskOffer.Kind.SWITCH
                        ? useProp(offer)
                        : errands.atNpc(offer.subjects(), npc -> ask(npc, offer))));
  }

  private Errands.Step useProp(TaskOffer offer) {
    errands.intend("use " + String.join(" or ", offer.subjects()));
    ClientScene scene = input.world().scene();
    return scene.props().stream()
        .filter(
            prop ->
                prop.operation().equalsIgnoreCase(offer.id())
                    && scene.stateOf(prop) == PropUpdate.ACTIVE)
        .findFirst()
        .map(
            prop ->
                errands.at(
                    KnownActor.pointOf(prop.position()),
                    () -> errands.send(new PropInteraction(prop.prop(), prop.operation()))))
        .orElse(Errands.Step.BLOCKED);
  }

  private Errands.Step ask(KnownActor npc, TaskOffer offer) {
    Predicate<NpcInfo.NpcA> line = each -> each.isOffer(offer.id());
    return switch (offer.kind()) {
      case BARTER -> errands.choose(npc, line, new TaskRequest.Deliver(npc.id(), offer.id()));
      case PAY -> errands.choose(npc, line, new TaskRequest.Pay(npc.id(), offer.id()));
      case HOLD_GROUND -> {
        if (isFirstRequest()
            && errands.choose(npc, line, new TaskRequest.Defend(npc.id(), offer.id()))
                == Errands.Step.BLOCKED) {
          askedOn = null;
          yield Errands.Step.BLOCKED;
        }
        errands.intend("hold the ground beside " + npc.name());
        yield Errands.Step.BUSY;
      }
      default -> errands.choose(npc, line, new TaskRequest.Talk(npc.id(), offer.id()));
    };
  }

  private boolean isFirstRequest() {
    boolean first = askedOn != input.world();
    askedOn = input.world();
    return first;
  }
}
