package dsotool.emulator.pc.features.quests;

import dsotool.db.quest.QuestEvent;
import dsotool.db.quest.TaskOffer;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.quest.CreatureMarksRequest;
import dsotool.protocol.pc.command.quest.QuestRequest;
import dsotool.protocol.pc.command.quest.QuestTriggerSignal;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import dsotool.protocol.pc.command.quest.TaskRequest;
import dsotool.protocol.pc.command.quest.TriggerMarksRequest;
import java.util.List;

/** Runs the quests of the client's own file. */
public final class QuestsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new RunningRows(registry.data().quests()));
    registry.store(new ClosedRows());
    listen(registry.events());

    CommandRouter router = registry.router();
    router.route(QuestRequest.class, QuestsFeature::handle);
    router.route(
        TaskRequest.class,
        (client, request) ->
            new Offers(client.player()).takeUp(kindOf(request), request.npc(), request.key()));
    router.route(CreatureMarksRequest.class, TrackingHandler::trackCreatures);
    router.route(TriggerMarksRequest.class, TrackingHandler::trackTriggers);
    // The server tests the player's position itself.
    router.ignore(List.of(QuestTriggerSignal.class));

    registry.present(QuestNews.StateChanged.class, QuestPresenter::sendState);
    registry.present(QuestNews.TaskMoved.class, QuestPresenter::sendTask);
    registry.present(
        QuestNews.ChaptersChanged.class, (client, event) -> QuestPresenter.sendChapters(client));
    registry.present(QuestNews.ChapterBegun.class, QuestPresenter::sendChapter);
    registry.present(
        QuestNews.PropUsed.class, (client, event) -> client.send(QuestUpdate.PROP_USED));
    registry.present(QuestNews.ItemReceived.class, QuestPresenter::sendItem);
    registry.onArrival(ArrivalStage.QUESTS, QuestPresenter::sendChapters);
    registry.onArrival(ArrivalStage.QUESTS, QuestPresenter::sendLog);
    registry.onConsole(QuestConsole.USAGE, QuestConsole::run);
  }

  private static void listen(Events events) {
    events.listen(WorldEvent.Opened.class, event -> Targets.on(event.map()).watch());
    events.listen(WorldEvent.Entering.class, event -> new QuestService(event.player()).arrive());
    events.listen(WorldEvent.SignalsFired.class, QuestsFeature::followSignals);
    events.listen(
        WorldEvent.LevelChanged.class,
        event -> event.player().map().publish(new WorldEvent.OffersChanged(event.player())));
    events.listen(
        WorldEvent.MenuWanted.class,
        event -> new Offers(event.player()).addToMenu(event.npc(), event.lines()));
    events.listen(
        WorldEvent.PropOffersWanted.class,
        event -> new Offers(event.player()).addProps(event.offers()));
    events.listen(
        WorldEvent.OfferedPropUsed.class,
        event -> new Offers(event.player()).useProp(event.prop(), event.offer()));

    events.listen(
        WorldEvent.Killed.class,
        event -> {
          if (event.victim() instanceof Creature victim) {
            event
                .credited()
                .forEach(
                    player ->
                        new Happenings(player)
                            .killed(victim, task -> player == event.killer() || task.shared()));
          }
        });
    events.listen(
        WorldEvent.PickedUp.class, event -> new Happenings(event.player()).pickedUp(event.drop()));
    events.listen(
        WorldEvent.Crafted.class,
        event -> new Happenings(event.player()).crafted(event.recipe(), event.times()));
    events.listen(
        WorldEvent.MatchPlayed.class,
        event -> {
          Happenings happenings = new Happenings(event.player());
          happenings.happen(QuestEvent.Type.BATTLE, event.arena()::equalsIgnoreCase);
          if (event.won()) {
            happenings.happen(QuestEvent.Type.VICTORY, event.arena()::equalsIgnoreCase);
          }
        });
    events.listen(
        WorldEvent.NpcAddressed.class,
        event ->
            new Happenings(event.player())
                .happen(QuestEvent.Type.ENCOUNTER, event.npc().id()::equalsIgnoreCase));
    events.listen(
        WorldEvent.TriggerEntered.class,
        event ->
            new Happenings(event.player())
                .happen(
                    QuestEvent.Type.TRIGGER,
                    value -> event.trigger().names().stream().anyMatch(value::equalsIgnoreCase)));
  }

  /** A tick later, since starting a quest fires signals in turn. */
  private static void followSignals(WorldEvent.SignalsFired event) {
    Player player = event.player();
    player
        .map()
        .after(
            1,
            () -> {
              if (player.isPresent()) {
                new QuestService(player).onSignals(event.signals());
              }
            });
  }

  private static void handle(PlayerClient client, QuestRequest request) {
    QuestService service = new QuestService(client.player());
    client
        .map()
        .data()
        .quests()
        .find(request.quest())
        .ifPresent(
            quest -> {
              switch (request.operation()) {
                case QuestRequest.ACCEPT -> service.accept(quest);
                case QuestRequest.HAND_IN -> service.handIn(quest);
                case QuestRequest.CANCEL -> service.cancel(quest);
                default -> {}
              }
            });
  }

  private static TaskOffer.Kind kindOf(TaskRequest request) {
    if (request instanceof TaskRequest.Talk) {
      return TaskOffer.Kind.DIALOG;
    }
    if (request instanceof TaskRequest.Deliver) {
      return TaskOffer.Kind.BARTER;
    }
    return request instanceof TaskRequest.Pay ? TaskOffer.Kind.PAY : TaskOffer.Kind.HOLD_GROUND;
  }
}
