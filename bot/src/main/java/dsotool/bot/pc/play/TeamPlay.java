package dsotool.bot.pc.play;

import dsotool.bot.pc.PcClient;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupLeave;
import dsotool.protocol.pc.command.group.GroupMultipleInvite;
import dsotool.protocol.pc.command.pvp.JoinBattlegroundResponse;
import dsotool.protocol.pc.command.pvp.JoinMatchQueue;
import dsotool.protocol.pc.command.pvp.LeavePvp;
import dsotool.protocol.pc.value.Blanks;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What bots do with each other before they play on: form a group, or meet in the arena. */
public final class TeamPlay {
  private static final int GROUP_SIZE = 5;
  private static final int DUEL = 0;
  private static final int INVITATION_TO_A_GROUP = 1;

  private TeamPlay() {}

  /** Each five form a group, which the first of them leads. They must share a loop. */
  public static void formGroups(List<Bot> bots) {
    for (int first = 0; first < bots.size(); first += GROUP_SIZE) {
      List<Bot> group = bots.subList(first, Math.min(bots.size(), first + GROUP_SIZE));
      Set<Bot> free = new HashSet<>();
      group.forEach(bot -> join(bot, group, free));
    }
  }

  /** Queues for one against one, fights the match, and goes back to town. */
  public static void duel(Bot bot) {
    PcClient client = bot.input.client();
    bot.enter();
    bot.script
        .then(() -> client.send(new JoinMatchQueue(0, DUEL, 0)))
        .until(
            "find an opponent",
            Duration.ofMinutes(3),
            () -> {
              client
                  .world()
                  .flatMap(world -> world.match().takeOffer())
                  .ifPresent(
                      offer ->
                          client.send(new JoinBattlegroundResponse(0, 0, true, 0, offer.mode())));
              return client.world().filter(TeamPlay::isSeated).isPresent();
            })
        .then(() -> bot.log.tell("enters the arena " + bot.input.world().map()))
        .until(
            "finish the match",
            Duration.ofMinutes(15),
            () -> {
              ClientWorld world = bot.input.world();
              world
                  .match()
                  .enemies()
                  .findFirst()
                  .filter(unused -> !world.self().isDead())
                  .ifPresent(bot.input::attack);
              return world.match().result().isPresent();
            })
        .then(
            () -> {
              int winner = bot.input.world().match().result().orElseThrow().winner();
              bot.log.tell(
                  winner < 0
                      ? "draws the match"
                      : winner == bot.input.world().arrival().standing().team()
                          ? "wins the match"
                          : "loses the match");
              client.send(new LeavePvp(true));
            })
        .until(
            "leave the arena", () -> client.world().filter(world -> !isSeated(world)).isPresent());
  }

  private static void join(Bot bot, List<Bot> group, Set<Bot> free) {
    PcClient client = bot.input.client();
    bot.enter();
    bot.script
        .then(() -> client.send(new GroupLeave(0)))
        .until("leave its last group", () -> size(bot) == 0 && free.add(bot))
        .until("wait for the other bots", () -> free.size() == group.size())
        .then(
            () -> {
              if (bot == group.get(0)) {
                client.send(
                    new GroupMultipleInvite(
                        "",
                        group.stream()
                            .skip(1)
                            .map(other -> other.input.world().self().name())
                            .toList(),
                        0));
              }
            })
        .until(
            "form a group",
            () -> {
              bot.input
                  .world()
                  .company()
                  .takeInvitation()
                  .filter(
                      note ->
                          note.kind() == INVITATION_TO_A_GROUP
                              && note.sender() == group.get(0).input.client().characterId())
                  .ifPresent(
                      note ->
                          client.send(
                              new GroupInvitationResponse(0, note.sender(), note.subject(), "")));
              return group.size() == 1 || size(bot) == group.size();
            })
        .then(
            () ->
                bot.log.tell(
                    group.size() == 1 ? "stays alone" : "is in a group of " + group.size()));
  }

  /** -1 until the server has said. */
  private static int size(Bot bot) {
    return bot.input.world().company().group().map(status -> status.members().size()).orElse(-1);
  }

  private static boolean isSeated(ClientWorld world) {
    return world.arrival().standing().team() != Blanks.NO_TEAM;
  }
}
