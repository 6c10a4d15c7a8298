package dsotool.bot.pc.play;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Script;
import dsotool.bot.Violation;
import dsotool.bot.pc.ChatConnection;
import dsotool.bot.pc.PcClient;
import dsotool.bot.pc.model.KnownActor;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.message.ChatLine;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;

/** What {@code demo} shows of the PC game: two bots meet and go through all of it together. */
public final class DemoScript {
  private final Bot bot;
  private final PlayerInput input;
  private final PcClient client;
  private final Script script;
  private final AtomicInteger arrivals;

  private DemoScript(Bot bot, AtomicInteger arrivals) {
    this.bot = bot;
    this.arrivals = arrivals;
    input = bot.input;
    client = input.client();
    script = bot.script;
  }

  /** Starts the bots, which must share a loop and have a chat tier. */
  public static List<CompletableFuture<Bot.Report>> start(List<Bot> bots) {
    AtomicInteger arrivals = new AtomicInteger();
    return bots.stream().map(bot -> new DemoScript(bot, arrivals).play(bots.size())).toList();
  }

  private CompletableFuture<Bot.Report> play(int actors) {
    String startMap = client.launch().data().startingMap().id();
    bot.enter();
    travelUnless(() -> input.world().map().equals(startMap));
    bot.walk(3);
    meet(actors);
    QuestGuide guide = QuestGuide.of(client.launch().data());
    bot.playQuests(
        guide, quest -> guide.places().ofNpc(quest.goal()).contains(guide.data().startingMap()));
    fight();
    equip();
    mount();
    travelUnless(() -> !input.world().map().equals(startMap));
    shop(new Errands(bot, guide));
    return bot.run(Duration.ZERO);
  }

  private void meet(int actors) {
    script
        .until(
            "meet the other bot",
            () ->
                input.world().actors().all().stream()
                    .anyMatch(figure -> figure.kind() == KnownActor.Kind.PLAYER))
        .until("join the chat", () -> chat().hasJoined())
        .then(arrivals::incrementAndGet)
        .until("wait for the other bot", () -> arrivals.get() == actors)
        .then(() -> chat().type(new ChatLine.Say("region", "en", ChatLine.PLAYER, "Well met!")))
        .until("hear the other bot", () -> heard().isPresent())
        .then(
            () ->
                heard()
                    .ifPresent(
                        said -> bot.log.tell("hears " + said.sender() + " say: " + said.text())));
  }

  private void fight() {
    BotLog log = bot.log;
    script
        .until(
            "be noticed by a creature",
            () -> {
              input.prey().ifPresent(prey -> input.runTo(prey.position(), 1.5));
              return log.blowsTaken() > 0;
            })
        .until(
            "fight",
            Duration.ofMinutes(2),
            () -> {
              boolean done =
                  log.effectsCaused() > 0
                      && log.pickups() > 0
                      && input.world().progress().level() > 1;
              if (!done && !bot.hunt()) {
                input.map().spawnAreas().stream()
                    .findFirst()
                    .ifPresent(area -> input.runTo(area.placement().position(), 0));
              }
              return done;
            });
  }

  private void equip() {
    AtomicReference<ItemRecord> gear = new AtomicReference<>();
    script
        .until("have something to wear", () -> input.gearInBag().isPresent())
        .then(
            () -> {
              gear.set(input.gearInBag().orElseThrow());
              client.send(
                  InventoryRequest.of(requireNonNull(gear.get()).id(), InventoryRequest.EQUIP));
            })
        .until(
            "equip", () -> !input.world().bag().slotsOf(requireNonNull(gear.get()).id()).isEmpty())
        .then(() -> bot.log.tell("equips " + requireNonNull(gear.get()).template()));
  }

  private void mount() {
    script
        .then(
            () ->
                client.send(
                    new UseNamedItem(
                        input
                            .mountInBag()
                            .orElseThrow(() -> new Violation("there is no mount in the bag"))
                            .template())))
        .until(
            "mount",
            () ->
                input.effectsOn(input.world().self()).stream()
                    .anyMatch(id -> id.startsWith("ride_")))
        .then(() -> bot.log.tell("mounts and rides off"));
  }

  /** A character that has been here often may have run out of money, and then buys nothing. */
  private void shop(Errands errands) {
    AtomicLong purse = new AtomicLong();
    script
        .then(() -> purse.set(input.world().money().gold()))
        .until(
            "buy something",
            () ->
                !errands.isWaiting()
                    && (input.world().money().gold() < purse.get()
                        || errands.buy(ware -> true).isEmpty()))
        .then(
            () -> {
              long paid = purse.get() - input.world().money().gold();
              bot.log.tell(
                  paid > 0 ? "pays " + paid + " copper for it" : "can afford nothing in the shop");
            });
  }

  /** Takes the map's first exit. */
  private void travelUnless(BooleanSupplier isThere) {
    AtomicBoolean went = new AtomicBoolean();
    script
        .until(
            "reach the exit",
            () -> {
              went.set(!isThere.getAsBoolean());
              return !went.get() || input.leaveBy(input.map().exits().get(0));
            })
        .until("change map", () -> client.world().isPresent() && isThere.getAsBoolean())
        .then(
            () -> {
              if (went.get()) {
                bot.log.tell("changes map, through the login tier, to " + input.world().map());
              }
            });
  }

  private Optional<ChatLine.Said> heard() {
    return chat().lines().stream()
        .filter(ChatLine.Said.class::isInstance)
        .map(ChatLine.Said.class::cast)
        .filter(said -> !said.sender().equals(input.world().self().name()))
        .findFirst();
  }

  private ChatConnection chat() {
    return client.chat().orElseThrow();
  }
}
