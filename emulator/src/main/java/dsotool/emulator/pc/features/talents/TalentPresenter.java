package dsotool.emulator.pc.features.talents;

import dsotool.db.template.Talent;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.talent.TalentPoints;
import dsotool.protocol.pc.command.talent.TalentPresetsBought;
import dsotool.protocol.pc.command.talent.TalentSelection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Tells a client of its player's talents. */
final class TalentPresenter {
  /** A list of talents counts them in a byte. */
  private static final int MAX_LISTED = 0xFF;

  private TalentPresenter() {}

  static void sendAll(PlayerClient client) {
    sendPoints(client);
    sendTrees(client);
  }

  static void sendPoints(PlayerClient client) {
    Player player = client.player();
    ToIntFunction<Talent.Category> experience =
        category -> ActorCommands.clamped(player.get(Talents.KEY).tree(category).experience());
    client.sendGeneral(
        TalentPoints.of(
            ActorCommands.clamped(player.experience()),
            experience.applyAsInt(Talent.Category.FAME),
            experience.applyAsInt(Talent.Category.KNOWLEDGE),
            experience.applyAsInt(Talent.Category.GROUP)));
  }

  static void sendChange(PlayerClient client, TalentService.Changed event) {
    if (event.category() == Talent.Category.SKILL) {
      client.sendGeneral(TalentSelection.ofSkills(tree(client.player(), event.category())));
    } else {
      sendTrees(client);
    }
  }

  static void sendBoughtPresets(PlayerClient client) {
    client.send(
        new TalentPresetsBought(
            client.player().get(Talents.KEY).tree(Talent.Category.SKILL).boughtPresets()));
  }

  private static void sendTrees(PlayerClient client) {
    client.sendGeneral(
        TalentSelection.ofAll(
            Stream.of(Talent.Category.values())
                .map(category -> tree(client.player(), category))
                .toList()));
  }

  private static TalentSelection.Tree tree(Player player, Talent.Category category) {
    Talents talents = player.get(Talents.KEY);
    Map<String, Integer> ranks = new TreeMap<>();
    Map<String, Integer> branches = new TreeMap<>();
    talents
        .inUse(player.map().data().talents(), category)
        .forEach(
            (talent, rank) -> {
              ranks.put(talent.id(), rank);
              branches.merge(talent.branch(), rank, Integer::sum);
            });
    branches.remove("");
    return new TalentSelection.Tree(
        talents.tree(category).preset(), listed(ranks), listed(branches));
  }

  private static List<TalentSelection.Talent> listed(Map<String, Integer> ranks) {
    return ranks.entrySet().stream()
        .limit(MAX_LISTED)
        .map(each -> new TalentSelection.Talent(each.getValue(), 0, each.getKey()))
        .toList();
  }
}
