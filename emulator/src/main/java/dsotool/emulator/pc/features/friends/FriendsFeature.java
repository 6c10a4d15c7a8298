package dsotool.emulator.pc.features.friends;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Contacts;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PersonCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.store.Names;
import dsotool.protocol.pc.command.social.BuddyList;
import dsotool.protocol.pc.command.social.BuddyStatus;
import dsotool.protocol.pc.command.social.IgnoredList;
import dsotool.protocol.pc.command.social.PlayerQuery;
import dsotool.protocol.pc.command.social.PlayerQueryResult;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps a player's two lists of contacts, and looks for other players. */
public final class FriendsFeature implements Feature {
  private static final int MAX_FOUND = 50;

  private record Lists(List<Profile> friends, List<Profile> ignored) {}

  private record Found(Profile profile, String guild) {}

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(
        ArrivalStage.PLAYER,
        client -> {
          client.sendGeneral(new PlayerQueryResult(0, List.of()));
          SharedStore.of(client.player()).read(FriendsFeature::lists, lists -> send(client, lists));
        });
    registry.onNews(News.Kind.CONTACTS, news -> FriendsFeature::lists, FriendsFeature::send);
    CommandRouter router = registry.router();
    router.route(
        BuddyList.class,
        Allowance.REQUESTS,
        (client, request) ->
            change(
                client,
                Contacts.Kind.FRIENDS,
                request.operation(),
                request.name(),
                friends -> sendFriends(client, friends)));
    router.route(
        IgnoredList.class,
        Allowance.REQUESTS,
        (client, request) ->
            change(
                client,
                Contacts.Kind.IGNORED,
                request.operation(),
                request.name(),
                ignored -> client.sendGeneral(PersonCommands.ignored(client.player(), ignored))));
    router.route(PlayerQuery.class, Allowance.SEARCHES, FriendsFeature::search);
  }

  private static Lists lists(Caller caller) throws SQLException {
    Contacts contacts = new Contacts(caller);
    return new Lists(contacts.list(Contacts.Kind.FRIENDS), contacts.list(Contacts.Kind.IGNORED));
  }

  private static void change(
      PlayerClient client,
      Contacts.Kind kind,
      int operation,
      String name,
      Consumer<List<Profile>> then) {
    SharedStore.of(client.player())
        .run(
            operation == BuddyList.ADD || operation == BuddyList.REMOVE,
            caller -> {
              Contacts contacts = new Contacts(caller);
              if (operation == BuddyList.ADD) {
                contacts.add(kind, name);
              } else if (operation == BuddyList.REMOVE) {
                contacts.remove(kind, name);
              }
              return contacts.list(kind);
            },
            then);
  }

  private static void search(PlayerClient client, PlayerQuery query) {
    String here = client.map().players().stream().map(Player::characterId).toList().toString();
    SharedStore.of(client.player())
        .read(
            caller ->
                withGuilds(
                    caller,
                    query.kind() == PlayerQuery.ON_THIS_MAP
                        ? caller.people(
                            "WHERE id <> ? AND id IN (SELECT value FROM json_each(?)) ORDER BY"
                                + " name_key LIMIT ?",
                            caller.id(),
                            here,
                            MAX_FOUND)
                        : caller.people(
                            "WHERE id <> ? AND instr(name_key, ?) ORDER BY online DESC, name_key"
                                + " LIMIT ?",
                            caller.id(),
                            Names.key(query.text()),
                            MAX_FOUND)),
            found -> {
              PersonCommands people = new PersonCommands(client.map());
              client.sendGeneral(
                  new PlayerQueryResult(
                      query.context(),
                      found.stream().map(each -> people.at(each.profile, each.guild)).toList()));
            });
  }

  private static List<Found> withGuilds(Caller caller, List<Profile> profiles) throws SQLException {
    List<Found> found = new ArrayList<>();
    for (Profile profile : profiles) {
      found.add(
          new Found(
              profile,
              Circle.GUILD.nameOf(caller.sql(), Circle.GUILD.of(caller.sql(), profile.id()))));
    }
    return found;
  }

  private static void send(PlayerClient client, Lists lists) {
    sendFriends(client, lists.friends);
    client.sendGeneral(PersonCommands.ignored(client.player(), lists.ignored));
  }

  private static void sendFriends(PlayerClient client, List<Profile> friends) {
    client.sendGeneral(
        new BuddyStatus(
            0, client.player().characterId(), new PersonCommands(client.map()).of(friends)));
  }
}
