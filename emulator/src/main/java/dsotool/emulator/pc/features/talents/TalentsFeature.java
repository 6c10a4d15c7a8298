package dsotool.emulator.pc.features.talents;

import dsotool.db.template.Catalog;
import dsotool.db.template.Talent;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.talent.BuyTalentPreset;
import dsotool.protocol.pc.command.talent.ChooseTalentPreset;
import dsotool.protocol.pc.command.talent.DeselectTalent;
import dsotool.protocol.pc.command.talent.ResetTalentBranch;
import dsotool.protocol.pc.command.talent.ResetTalents;
import dsotool.protocol.pc.command.talent.SelectTalent;
import java.util.List;
import java.util.function.Consumer;

/** Takes a client's choice of talents. */
public final class TalentsFeature implements Feature {
  private static final List<String> EARNED = List.of("knowledge", "group", "fame");

  @Override
  public void install(FeatureRegistry registry) {
    registry.store(new TalentRows(registry.data()));
    registry
        .events()
        .listen(WorldEvent.Entering.class, event -> TalentEffects.update(event.player()));
    registry
        .events()
        .listen(
            WorldEvent.SheetChanged.class,
            event -> {
              if (event.actor() instanceof Player player) {
                TalentEffects.update(player);
              }
            });
    route(registry.router());

    registry.present(TalentService.Changed.class, TalentPresenter::sendChange);
    registry.present(
        TalentService.Restated.class, (client, event) -> TalentPresenter.sendAll(client));
    registry.present(
        TalentService.PresetBought.class,
        (client, event) -> TalentPresenter.sendBoughtPresets(client));
    registry.present(
        WorldEvent.ExperienceChanged.class,
        (client, event) -> {
          if (event.newLevel()) {
            TalentPresenter.sendPoints(client);
          }
        });
    registry.onArrival(ArrivalStage.TALENTS, TalentPresenter::sendAll);
    registry.onArrival(ArrivalStage.SKILLS, TalentPresenter::sendBoughtPresets);
    registry.onConsole("talent PLAYER TALENT [RANKS]", TalentsFeature::raise);
    registry.onConsole(
        "talent-xp PLAYER knowledge|group|fame AMOUNT", TalentsFeature::giveExperience);
  }

  private static void route(CommandRouter router) {
    router.route(
        SelectTalent.class, (client, select) -> of(client).raise(select.talent(), select.ranks()));
    router.route(DeselectTalent.class, (client, deselect) -> of(client).giveUp(deselect.talent()));
    router.route(BuyTalentPreset.class, (client, buy) -> of(client).buyPreset(buy.bought()));
    router.route(
        ChooseTalentPreset.class,
        (client, choose) ->
            in(
                client,
                choose.category(),
                category -> of(client).usePreset(category, choose.preset())));
    router.route(
        ResetTalents.class,
        (client, reset) ->
            in(
                client,
                reset.category(),
                category -> of(client).reset(category, reset.preset(), talent -> true)));
    router.route(
        ResetTalentBranch.class,
        (client, reset) ->
            in(
                client,
                reset.category(),
                category ->
                    of(client)
                        .reset(
                            category,
                            reset.preset(),
                            talent -> talent.branch().equalsIgnoreCase(reset.branch()))));
  }

  private static TalentService of(PlayerClient client) {
    return new TalentService(client.player());
  }

  private static void in(PlayerClient client, int category, Consumer<Talent.Category> action) {
    Talent.Category.ofWireNumber(category).ifPresentOrElse(action, of(client)::refuse);
  }

  private static String raise(Player player, ConsoleArguments words) {
    Catalog<Talent> all = player.map().data().talents().all();
    Talent talent = words.lookUp("talent", all::find, all::ids);
    Talents before = player.get(Talents.KEY);
    TalentService service = new TalentService(player);
    service.raise(talent.id(), words.count(talent.maxRank()));
    if (before.equals(player.get(Talents.KEY))) {
      throw new ConsoleArguments.Mistake(
          "%s cannot take that. It needs level %d and the right class, ends at rank %d, and %d points are left."
              .formatted(
                  player.name(),
                  Math.max(1, talent.unlockLevel()),
                  talent.maxRank(),
                  service.pointsLeft(talent.category())));
    }
    return player.name()
        + " has raised "
        + talent.id()
        + ". Points left: "
        + service.pointsLeft(talent.category())
        + ".";
  }

  private static String giveExperience(Player player, ConsoleArguments words) {
    Talent.Category category =
        words.lookUp(
            "category",
            name -> Talent.Category.parse(name).filter(found -> found != Talent.Category.SKILL),
            () -> EARNED);
    TalentService service = new TalentService(player);
    service.addExperience(category, (long) words.number("amount", 1, 999_999_999));
    return player.name() + " has " + service.pointsLeft(category) + " points left there.";
  }
}
