package dsotool.emulator.pc.features.guilds;

import dsotool.db.social.SocialRules;
import dsotool.emulator.console.ConsoleArguments;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.guild.GuildFoundation;
import dsotool.protocol.pc.command.guild.GuildInvitationResponse;
import dsotool.protocol.pc.command.guild.GuildInvite;
import dsotool.protocol.pc.command.guild.GuildKick;
import dsotool.protocol.pc.command.guild.GuildLeave;
import dsotool.protocol.pc.command.guild.GuildList;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDayChange;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDayRequest;
import dsotool.protocol.pc.command.guild.GuildNameEdit;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Takes a client's wishes about guilds. The sender that a request names is never looked at. */
public final class GuildsFeature implements Feature {
  /** In the order of their numbers. */
  private static final List<String> RANKS = List.of("member", "officer", "leader");

  @Override
  public void install(FeatureRegistry registry) {
    registry.store(GuildNames.PART);
    registry.onArrival(ArrivalStage.READY, GuildsFeature::sendStatus);
    routeMembership(registry.router());
    routeTexts(registry.router(), registry.data().social());
    registry.onConsole("guild-rank PLAYER member|officer|leader", GuildsFeature::setRank);

    registry.onNews(News.Kind.GUILD, news -> GuildPresenter.Status::of, GuildsFeature::update);
    registry.onNews(
        News.Kind.GUILD_MESSAGE,
        news -> caller -> new Guilds(caller).own(),
        GuildPresenter::sendMessage);
    registry.onNews(
        News.Kind.GUILD_FOUNDED,
        news -> GuildsFeature::ownName,
        (client, name) -> GuildPresenter.sendFounding(client, name, Optional.empty()));
    registry.onNews(
        News.Kind.GUILD_RENAMED,
        news -> GuildsFeature::ownName,
        (client, name) -> GuildPresenter.sendRenaming(client, name, Optional.empty()));
    registry.onNews(
        News.Kind.KICKED_FROM_GUILD,
        (client, news) -> client.send(new GuildKick(client.player().name(), 0, 0)));
    registry.onNews(
        News.Kind.GUILD_INVITATION_ANSWERED,
        (client, news) ->
            client.send(
                new GuildInvitationResponse(
                    news.status(), news.other(), news.subject(), news.otherName())));
  }

  private static void routeMembership(CommandRouter router) {
    router.takeMalformedAs("GuildListCommand", GuildList.STATUS);
    router.route(
        GuildList.class,
        Allowance.REQUESTS,
        (client, request) -> {
          // That another kind changes the rank of a member whom it names is a guess.
          if (request.kind() != GuildList.STATUS.kind()) {
            store(client)
                .change(caller -> new Guilds(caller).appoint(request.unk(), request.rank()));
          }
          sendStatus(client);
        });
    router.route(GuildInvite.class, GuildsFeature::invite);
    router.route(
        GuildInvitationResponse.class,
        Allowance.REQUESTS,
        (client, answer) ->
            store(client)
                .change(
                    caller ->
                        new Guilds(caller)
                            .answer(
                                answer.status() == Invitations.JOINED,
                                answer.character(),
                                answer.guild())));
    router.route(
        GuildKick.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client).change(caller -> new Guilds(caller).kick(request.name())));
    router.route(
        GuildLeave.class,
        Allowance.REQUESTS,
        (client, request) -> store(client).change(caller -> new Guilds(caller).leave()));
  }

  private static void routeTexts(CommandRouter router, SocialRules rules) {
    router.route(
        GuildFoundation.class,
        Allowance.REQUESTS,
        (client, request) ->
            GuildNames.buy(
                client.player(),
                request.name().strip(),
                true,
                rules.guildFounding().in(request.andermant()),
                why -> GuildPresenter.sendFounding(client, request.name(), Optional.of(why))));
    router.route(
        GuildNameEdit.class,
        Allowance.REQUESTS,
        (client, request) ->
            GuildNames.buy(
                client.player(),
                request.name().strip(),
                false,
                rules.guildRenaming().in(request.andermant()),
                why -> GuildPresenter.sendRenaming(client, request.name(), Optional.of(why))));
    router.route(
        GuildMessageOfTheDayRequest.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client)
                .read(
                    caller -> new Guilds(caller).own().filter(guild -> !guild.message().isEmpty()),
                    own -> GuildPresenter.sendMessage(client, own)));
    router.route(
        GuildMessageOfTheDayChange.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client).change(caller -> new Guilds(caller).setMessage(request.text())));
  }

  private static void invite(PlayerClient client, GuildInvite request) {
    IntConsumer refuse =
        status -> client.send(new GuildInvitationResponse(status, 0, 0, request.target()));
    if (Allowance.INVITATIONS.take(client.player())) {
      store(client)
          .write(
              caller -> new Guilds(caller).invite(request.target()),
              status -> status.ifPresent(refuse));
    } else {
      refuse.accept(Invitations.ASKED_ALREADY);
    }
  }

  private static String setRank(Player player, ConsoleArguments words) {
    String rank =
        words.lookUp("rank", word -> Optional.of(word).filter(RANKS::contains), () -> RANKS);
    if (player.company().guild().isEmpty()) {
      throw new ConsoleArguments.Mistake(player.name() + " has no guild.");
    }
    SharedStore.of(player).change(caller -> new Guilds(caller).takeRank(RANKS.indexOf(rank)));
    return player.name()
        + " gets the rank "
        + rank
        + (rank.equals("leader") ? "." : ", unless that would leave the guild with no leader.");
  }

  private static void sendStatus(PlayerClient client) {
    store(client).read(GuildPresenter.Status::of, status -> update(client, status));
  }

  private static void update(PlayerClient client, GuildPresenter.Status status) {
    client.player().company().setGuild(status.guild().map(Guild::name).orElse(""));
    GuildPresenter.sendStatus(client, status);
  }

  private static String ownName(Caller caller) throws SQLException {
    return Circle.GUILD.nameOf(caller.sql(), Circle.GUILD.of(caller.sql(), caller.id()));
  }

  private static SharedStore store(PlayerClient client) {
    return SharedStore.of(client.player());
  }
}
