package dsotool.bench;

import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.PlayerInput;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.console.Answer;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;

/** Gives a bot all that the sample world has: a set, gems, an essence and every talent. */
final class Outfit {
  private static final int LEVEL = 30;
  private static final Duration ANSWER = Duration.ofMillis(120);

  private final Server server;
  private final SimulatedNetwork network;
  private final PlayerInput input;
  private final String name;

  private Outfit(Server server, SimulatedNetwork network, PlayerInput input, String name) {
    this.server = server;
    this.network = network;
    this.input = input;
    this.name = name;
  }

  static void give(Server server, SimulatedNetwork network, Bot bot, String name) {
    new Outfit(server, network, bot.input(), name).giveAll();
  }

  private void giveAll() {
    CharClass own =
        CharClass.ofWireNumber(input.world().arrival().look().characterClass()).orElseThrow();
    order("level", LEVEL);
    for (String piece : List.of("cap", "vest", "boots")) {
      wear(own.id() + "_base_" + piece, "1 epic", "gem_amber");
    }
    for (String piece : List.of("gloves", "mantle", "belt", "ring")) {
      wear("set_hedge_" + piece, "1", "gem_flint");
    }
    wear("unique_thistle_maul", "1", "gem_flint");
    wear("mythic_dew_ring", "1", "gem_amber");
    wear("all_base_amulet", "1 epic", "");
    wear("trinket_rune_pouch", "1 common", "rune_of_haste");
    wear("trinket_jewel_box", "1 common", "jewel_of_briars");
    wear("essence_green", "9999", "");
    List.of("knowledge", "group", "fame")
        .forEach(category -> order("talent-xp", category + " 1000"));
    Battlefield.DATA.talents().all().all().stream()
        .filter(talent -> talent.classes().contains(own))
        .forEach(talent -> order("talent", talent.id() + " " + talent.maxRank()));
  }

  /** With a gem in each of its sockets. */
  private void wear(String template, String how, String gem) {
    // The bot goes on looting meanwhile, and would fill its bag.
    input
        .world()
        .bag()
        .inBag()
        .forEach(loot -> send(InventoryRequest.of(loot.id(), InventoryRequest.DESTROY)));
    ItemRecord item = receive(template, how);
    for (int socket = 0; socket < item.sockets(); socket++) {
      send(
          InventoryRequest.of(
              receive(gem, "1").id(), InventoryRequest.INSERT_GEM, item.id(), socket));
    }
    send(InventoryRequest.of(item.id(), InventoryRequest.EQUIP));
    if (input.world().bag().slotsOf(item.id()).isEmpty()) {
      throw new IllegalStateException(name + " does not wear " + template);
    }
  }

  private ItemRecord receive(String template, String how) {
    order("give", template + " " + how);
    network.runFor(ANSWER);
    return input.world().bag().inBag().stream()
        .filter(item -> item.template().equals(template))
        .max(Comparator.comparingInt(ItemRecord::rarity))
        .orElseThrow();
  }

  private void send(InventoryRequest request) {
    input.client().send(request);
    network.runFor(ANSWER);
  }

  private void order(String command, Object arguments) {
    Answer answer = server.operate(command + " " + name + " " + arguments);
    if (answer.outcome() != Answer.Outcome.DONE) {
      throw new IllegalStateException(answer.lines().toString());
    }
  }
}
