package dsotool.emulator.pc.features.pvp;

import dsotool.db.social.SocialRules;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.pvp.AbortMatchQueue;
import dsotool.protocol.pc.command.pvp.JoinBattleGround;
import dsotool.protocol.pc.command.pvp.JoinBattlegroundResponse;
import dsotool.protocol.pc.command.pvp.JoinMatchQueue;
import dsotool.protocol.pc.command.pvp.JoinMatchQueueInfo;
import dsotool.protocol.pc.command.pvp.JoinMatchQueueResponse;
import dsotool.protocol.pc.command.pvp.MatchMakingInfo;
import dsotool.protocol.pc.value.Moment;
import dsotool.protocol.pc.value.Ticks;

/** Takes a client's wishes about the queue, and tells it how it waits. */
record QueueHandler(SocialRules rules) {
  private static final int TICKS_BETWEEN_REVIEWS = 5 * Ticks.PER_SECOND;

  /** Whether a review is due for the player. */
  private static final Key<Boolean> WATCHING = new Key<>("watches the queue");

  void install(FeatureRegistry registry) {
    CommandRouter router = registry.router();
    router.route(JoinMatchQueue.class, Allowance.REQUESTS, this::join);
    // A character waits for one mode at a time, so the modes that the request names do not matter.
    router.route(
        AbortMatchQueue.class,
        Allowance.REQUESTS,
        (client, request) -> store(client).change(caller -> queue(caller).leave()));
    router.route(
        JoinBattlegroundResponse.class,
        Allowance.REQUESTS,
        (client, answer) ->
            store(client).change(caller -> queue(caller).answer(answer.accepted())));
    registry.onArrival(
        ArrivalStage.READY,
        client ->
            store(client)
                .read(
                    caller -> queue(caller).standing(),
                    standing -> standing.ifPresent(own -> resume(client, own))));
    registry.onNews(
        News.Kind.QUEUE, (client, news) -> sendEvent(client, news.status(), news.subject()));
    registry.onNews(
        News.Kind.MATCH_FOUND, (client, news) -> sendMatch(client, news.status(), news.subject()));
    registry.onNews(News.Kind.MATCH_BEGINS, (client, news) -> setOut(client.player()));
  }

  private void join(PlayerClient client, JoinMatchQueue request) {
    SocialRules.Arena arena =
        rules
            .arena(request.mode())
            .filter(unused -> client.player().company().seat().isEmpty())
            .orElse(null);
    if (arena == null) {
      client.send(new JoinMatchQueueResponse(request.mode(), false));
      sendEvent(client, MatchQueue.ENDED, request.mode());
    } else {
      store(client).change(caller -> queue(caller).join(arena, request.asGroup() != 0));
    }
  }

  private void resume(PlayerClient client, MatchQueue.Standing standing) {
    MatchQueue.Entry entry = standing.entry();
    sendEvent(client, MatchQueue.JOINED, entry.mode());
    if (standing.called()) {
      setOut(client.player());
    } else if (entry.match() != 0 && !entry.accepted()) {
      sendMatch(client, entry.mode(), entry.match());
    }
  }

  /** The next map tier finds the player's seat, and takes it to the arena instead. */
  private static void setOut(Player player) {
    player.travelTo(player.town(), "");
  }

  private void sendEvent(PlayerClient client, int event, int mode) {
    client.sendGeneral(new MatchMakingInfo(event, 0, mode, ""));
    if (event <= MatchQueue.JOINED_BY_LEADER
        && !client.player().attachments().get(WATCHING, () -> false)) {
      client.player().attachments().put(WATCHING, true);
      watch(client);
    }
  }

  private void sendMatch(PlayerClient client, int mode, int match) {
    rules
        .arena(mode)
        .ifPresent(
            arena ->
                client.sendGeneral(
                    new JoinBattleGround(0, 0, match, arena.map().map().id(), mode)));
  }

  private void watch(PlayerClient client) {
    store(client)
        .write(
            caller -> {
              queue(caller).review();
              return queue(caller).standing();
            },
            standing -> {
              client.player().attachments().put(WATCHING, standing.isPresent());
              standing.ifPresent(
                  own -> {
                    client.sendGeneral(
                        new JoinMatchQueueInfo(
                            0,
                            0,
                            own.entry().mode(),
                            own.queued(),
                            Moment.of(own.entry().joined())));
                    client.map().after(TICKS_BETWEEN_REVIEWS, () -> watch(client));
                  });
            });
  }

  private MatchQueue queue(Caller caller) {
    return new MatchQueue(caller, rules);
  }

  private static SharedStore store(PlayerClient client) {
    return SharedStore.of(client.player());
  }
}
