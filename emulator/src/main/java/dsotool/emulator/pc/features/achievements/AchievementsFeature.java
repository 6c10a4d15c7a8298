package dsotool.emulator.pc.features.achievements;

import dsotool.db.map.Signal;
import dsotool.db.social.Achievement;
import dsotool.db.template.Catalog;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Company;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.social.AchievementInfo;
import dsotool.protocol.pc.command.social.SetTitle;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Moment;
import java.util.ArrayList;
import java.util.List;

/** Follows what counts towards achievements, tells a client of them, and lets it choose a title. */
public final class AchievementsFeature implements Feature {
  private static final int OF_AN_ACHIEVEMENT = 1;
  private static final int OF_THE_PVP_RANK = 2;

  @Override
  public void install(FeatureRegistry registry) {
    Catalog<Achievement> all = registry.data().social().achievements();
    Achievements achievements = new Achievements(all);
    registry.store(new AchievementRows(all));
    registry.store(new TitleRow());
    listen(registry.events(), achievements);
    registry.onArrival(ArrivalStage.PLAYER, client -> send(client, all.all()));
    registry.present(
        Achievements.Changed.class, (client, event) -> send(client, List.of(event.achievement())));
    registry
        .router()
        .route(
            SetTitle.class,
            Allowance.REQUESTS,
            (client, request) -> choose(client.player(), request, achievements));
  }

  private static void listen(Events events, Achievements achievements) {
    events.listen(
        WorldEvent.Entering.class,
        event -> {
          Player player = event.player();
          achievements.count(
              player, Achievement.Type.ENTER_MAP, List.of(player.map().definition().id()), 1);
          achievements.review(player);
          // Another client's data may lack the title.
          Company.Title title = player.get(TitleRow.KEY);
          player
              .company()
              .setTitle(
                  title.type() != OF_AN_ACHIEVEMENT || achievements.givesTitle(player, title.id())
                      ? title
                      : Company.Title.NONE);
        });
    events.listen(WorldEvent.LevelChanged.class, event -> achievements.review(event.player()));
    events.listen(
        WorldEvent.Killed.class,
        event -> {
          if (event.victim() instanceof Creature victim) {
            event
                .credited()
                .forEach(
                    player ->
                        achievements.count(
                            player, Achievement.Type.KILL, List.of(victim.template().id()), 1));
          }
        });
    events.listen(
        WorldEvent.Happened.class,
        event -> {
          if (event.what() == Signal.Happening.PLAYER_CLOSED_QUEST) {
            achievements.count(event.player(), Achievement.Type.QUEST, List.of(event.subject()), 1);
            achievements.review(event.player());
          }
        });
    events.listen(
        WorldEvent.PropUsed.class,
        event ->
            achievements.count(event.player(), Achievement.Type.INTERACT, event.prop().names(), 1));
    events.listen(
        WorldEvent.OfferedPropUsed.class,
        event ->
            achievements.count(event.player(), Achievement.Type.INTERACT, event.prop().names(), 1));
    events.listen(
        WorldEvent.PickedUp.class,
        event ->
            achievements.count(
                event.player(),
                Achievement.Type.PICK_UP,
                List.of(event.template().id()),
                event.drop().item().amount()));
    events.listen(
        WorldEvent.ItemUsed.class,
        event ->
            achievements.count(
                event.player(), Achievement.Type.USE, List.of(event.template().id()), 1));
    events.listen(
        WorldEvent.StickerUsed.class,
        event ->
            achievements.count(
                event.player(), Achievement.Type.USE, List.of(event.template().id()), 1));
  }

  /** The PvP rank has a field of its own, so what the client calls it is not kept. */
  private static void choose(Player player, SetTitle request, Achievements achievements) {
    int type = request.titleType();
    if (type == OF_AN_ACHIEVEMENT
        ? achievements.givesTitle(player, request.title())
        : type == OF_THE_PVP_RANK || type == Company.Title.NONE.type()) {
      Company.Title title =
          new Company.Title(type, type == OF_AN_ACHIEVEMENT ? request.title() : "");
      player.set(TitleRow.KEY, title);
      player.company().setTitle(title);
    }
  }

  private static void send(PlayerClient client, List<Achievement> achievements) {
    Attainments own = client.player().get(Attainments.KEY);
    List<AchievementInfo.Achievement> records = new ArrayList<>();
    for (Achievement achievement : achievements) {
      Attainments.State state = own.of(achievement.key());
      if (!state.equals(Attainments.State.UNTOUCHED)) {
        records.add(
            new AchievementInfo.Achievement(
                achievement.id(),
                state.progress(),
                state.earned().map(at -> Moment.of(at).words()).orElse(Blanks.zeros(8))));
      }
    }
    client.send(new AchievementInfo(records));
  }
}
