package dsotool.emulator.pc.features.player;

import dsotool.db.map.Atlas;
import dsotool.db.map.TravelTarget;
import dsotool.db.template.Levels;
import dsotool.db.template.Price;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Presence;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.ItemCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.VisitedMaps;
import dsotool.emulator.pc.world.Wallet;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.key.Key;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.player.AndermantSpent;
import dsotool.protocol.pc.command.player.CurrencyChanged;
import dsotool.protocol.pc.command.player.Experience;
import dsotool.protocol.pc.command.player.GameCurrencyChanged;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerLevelUpdate;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.PvpStanding;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.NamedBalance;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A client's own player: its description, its movement, and news of its health, level and money.
 */
public final class PlayerFeature implements Feature {
  /** The balances of the shops' own currencies, as the client has them. */
  private static final Key<Map<String, Long>> SHOWN = new Key<>("shown currencies");

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(ArrivalStage.PLAYER, client -> client.send(newPlayer(client.player())));
    registry.onArrival(
        ArrivalStage.TALENTS, client -> client.send(new StatusEffects(true, List.of())));
    registry.onArrival(ArrivalStage.SKILLS, PlayerFeature::sendMoney);
    registry.onArrival(ArrivalStage.QUESTS, PlayerClient::sendOwnEffects);
    registry.onArrival(ArrivalStage.READY, client -> client.send(new PlayerReady()));
    // Only now has it an actor, which its group, its guild and its friends must be told.
    registry.onArrival(
        ArrivalStage.READY,
        client ->
            SharedStore.of(client.player()).change(caller -> new Presence(caller).announce()));

    registry.router().route(Move.class, PlayerClient::move);
    registry
        .router()
        .route(ActorRequest.class, (client, request) -> client.describe(request.target()));

    registry.present(WorldEvent.MoneyChanged.class, (client, event) -> sendMoney(client));
    registry.present(
        WorldEvent.AndermantPaid.class,
        (client, event) -> client.sendGeneral(new AndermantSpent(event.amount())));
    registry.present(WorldEvent.ExperienceChanged.class, PlayerFeature::sendExperience);
    registry.present(
        WorldEvent.VitalsChanged.class,
        (client, event) ->
            client.send(
                new ActorStatsUpdate(
                    event.player().health(), (float) event.player().resource(), 0)));

    registry.onConsole("spawn PLAYER CREATURE [COUNT]", PlayerConsole::spawn);
    registry.onConsole("level PLAYER LEVEL", PlayerConsole::level);
    registry.onConsole("pay PLAYER AMOUNT [CURRENCY]", PlayerConsole::pay);
    registry.onConsole("effect PLAYER EFFECT [SECONDS [PARAMETER...]]", PlayerConsole::effect);
  }

  private static NewPlayer newPlayer(Player player) {
    // Health and resource are what other emulators send; the inventory brings the real ones.
    return new NewPlayer(
        NewPlayer.Prelude.NONE,
        ActorCommands.vec(player.position()),
        player.facing(),
        player.name(),
        player.look(),
        player.playerClass().body().templateRow(),
        player.town().map().id(),
        0,
        player.level(),
        0,
        ActorCommands.armament(player),
        Faction.ofLocalPlayer(player.id()),
        experienceOf(player),
        travelBits(player),
        List.of(),
        ItemCommands.capacity(player.inventory().room()),
        moneyOf(player),
        takeChangedCurrencies(player),
        PvpStanding.of(
            ActorCommands.teamOf(player),
            player.company().title().type(),
            player.company().title().id()));
  }

  /** No command is known to update them, so a new target shows from the next map on. */
  private static List<Integer> travelBits(Player player) {
    Atlas atlas = player.map().data().maps();
    int[] words = new int[TravelTarget.BITS / Integer.SIZE];
    atlas.travelTargets().stream()
        .filter(
            target ->
                atlas
                    .resolve(target.accessId())
                    .filter(player.get(VisitedMaps.KEY)::mayTravelTo)
                    .isPresent())
        .forEach(target -> words[target.bit() / Integer.SIZE] |= 1 << target.bit());
    return Arrays.stream(words).boxed().toList();
  }

  private static void sendMoney(PlayerClient client) {
    client.send(new CurrencyChanged(moneyOf(client.player()), false));
    takeChangedCurrencies(client.player())
        .forEach(balance -> client.send(new GameCurrencyChanged(balance)));
  }

  private static List<NamedBalance> takeChangedCurrencies(Player player) {
    Map<String, Long> shown = player.attachments().get(SHOWN, HashMap::new);
    List<NamedBalance> changed = new ArrayList<>();
    for (String currency : player.map().data().market().currencies()) {
      long balance = player.wallet().balance(currency);
      if (balance != shown.getOrDefault(currency, 0L)) {
        shown.put(currency, balance);
        changed.add(new NamedBalance(currency, balance));
      }
    }
    return changed;
  }

  private static void sendExperience(PlayerClient client, WorldEvent.ExperienceChanged event) {
    Experience now = experienceOf(event.player());
    client.send(
        new XpChanged(
            now.xp(), now.level(), now.levelStart(), now.nextLevelStart(), event.newLevel()));

    if (event.newLevel() && !client.build().unsent().contains("PlayerLevelUpdate")) {
      client.send(new PlayerLevelUpdate(now.level(), 0, "", 0, 0));
    }
  }

  private static Money moneyOf(Player player) {
    Wallet wallet = player.wallet();
    return new Money(
        wallet.andermant(),
        wallet.gold(),
        ActorCommands.clamped(wallet.balance(Price.BADGES)),
        ActorCommands.clamped(wallet.balance(Price.LEGACY)),
        ActorCommands.clamped(wallet.balance(Price.DRAKEN)),
        wallet.balance(Price.GLYPHS));
  }

  private static Experience experienceOf(Player player) {
    Levels levels = player.playerClass().levels();
    int level = player.level();
    return Experience.of(
        level,
        (int) player.experience(),
        (int) levels.at(level).experience(),
        (int) levels.nextStart(level));
  }
}
