package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.CommandRouter;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Allowance;
import dsotool.emulator.pc.social.Contacts;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PersonCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.combat.Resurrect;
import dsotool.protocol.pc.command.group.GroupCandidatesRequest;
import dsotool.protocol.pc.command.group.GroupCandidatesResponse;
import dsotool.protocol.pc.command.group.GroupEdit;
import dsotool.protocol.pc.command.group.GroupEditResponse;
import dsotool.protocol.pc.command.group.GroupFoundation;
import dsotool.protocol.pc.command.group.GroupFoundationResponse;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupInvite;
import dsotool.protocol.pc.command.group.GroupJoinRequest;
import dsotool.protocol.pc.command.group.GroupJoinRequestResponse;
import dsotool.protocol.pc.command.group.GroupKick;
import dsotool.protocol.pc.command.group.GroupLeave;
import dsotool.protocol.pc.command.group.GroupList;
import dsotool.protocol.pc.command.group.GroupMemberQuery;
import dsotool.protocol.pc.command.group.GroupMultipleInvite;
import dsotool.protocol.pc.command.group.GroupQuery;
import dsotool.protocol.pc.command.group.QuickResurrectGroupMember;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;

/** Takes a client's wishes about groups. The sender that a request names is never looked at. */
public final class GroupsFeature implements Feature {
  private static final int MAX_INVITED_AT_ONCE = 10;
  private static final int MAX_CANDIDATES = 50;

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(
        ArrivalStage.READY,
        client ->
            store(client).read(caller -> new Groups(caller).own(), own -> update(client, own)));
    routeMembership(registry.router());
    routeJoining(registry.router());
    routeFinder(registry.router());
    registry.router().route(Resurrect.class, Allowance.REQUESTS, RevivingHandler::handle);
    registry.router().route(QuickResurrectGroupMember.class, RevivingHandler::quickly);

    registry.onNews(
        News.Kind.GROUP, news -> caller -> new Groups(caller).own(), GroupsFeature::update);
    registry.onNews(
        News.Kind.GROUP_EDITED,
        news -> caller -> new Groups(caller).own(),
        GroupPresenter::sendEdit);
    registry.onNews(
        News.Kind.KICKED_FROM_GROUP,
        (client, news) -> client.send(new GroupKick(client.player().name(), 0, 0)));
    registry.onNews(
        News.Kind.GROUP_INVITATION_ANSWERED,
        (client, news) ->
            client.send(
                new GroupInvitationResponse(
                    news.status(), news.other(), news.subject(), news.otherName())));
    registry.onNews(
        News.Kind.JOIN_REQUEST_ANSWERED,
        (client, news) ->
            client.send(
                new GroupJoinRequestResponse(
                    news.status(), news.character(), news.subject(), news.otherName(), "")));
  }

  private static void update(PlayerClient client, Optional<Group> own) {
    client.player().company().setGroup(own.map(Group::id).orElse(0));
    GroupPresenter.sendStatus(client, own);
  }

  private static void routeMembership(CommandRouter router) {
    router.takeMalformedAs("GroupListCommand", GroupList.STATUS);
    router.route(
        GroupList.class,
        Allowance.REQUESTS,
        (client, request) -> {
          if (request.kind() == GroupList.MAKE_LEADER) {
            store(client).change(caller -> new Groups(caller).makeLeader(request.character()));
          }
          store(client).read(caller -> new Groups(caller).own(), own -> update(client, own));
        });
    router.route(
        GroupLeave.class,
        Allowance.REQUESTS,
        (client, request) -> store(client).change(caller -> new Groups(caller).leave()));
    router.route(
        GroupKick.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client).change(caller -> new Groups(caller).kick(request.name())));
    router.route(
        GroupFoundation.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client)
                .write(
                    caller -> new Groups(caller).found(request.name().strip(), request.flag()),
                    done ->
                        client.sendGeneral(
                            new GroupFoundationResponse(done ? 0 : 1, request.context(), ""))));
    router.route(
        GroupEdit.class,
        Allowance.REQUESTS,
        (client, request) ->
            store(client)
                .write(
                    caller -> new Groups(caller).edit(request.name().strip(), request.hidden()),
                    done -> {
                      if (!done) {
                        client.sendGeneral(
                            new GroupEditResponse(
                                1,
                                0,
                                request.context(),
                                client.player().name(),
                                request.name(),
                                request.hidden()));
                      }
                    }));
  }

  private static void routeJoining(CommandRouter router) {
    router.route(GroupInvite.class, (client, request) -> invite(client, request.target()));
    router.route(
        GroupMultipleInvite.class,
        Allowance.REQUESTS,
        (client, request) ->
            request.targets().stream()
                .limit(MAX_INVITED_AT_ONCE)
                .forEach(name -> invite(client, name)));
    router.route(GroupJoinRequest.class, GroupsFeature::ask);
    router.route(
        GroupInvitationResponse.class,
        Allowance.REQUESTS,
        (client, answer) ->
            store(client)
                .write(
                    caller ->
                        new Joining(caller)
                            .answerInvitation(answer.status(), answer.character(), answer.group()),
                    failure ->
                        failure.ifPresent(
                            reason ->
                                GroupPresenter.sendFailure(
                                    client, client.player().name(), reason))));
    router.route(
        GroupJoinRequestResponse.class,
        Allowance.REQUESTS,
        (client, answer) ->
            store(client)
                .change(
                    caller ->
                        new Joining(caller)
                            .answerRequest(
                                answer.status() == Joining.ACCEPTED,
                                answer.character(),
                                answer.group())));
  }

  private static void routeFinder(CommandRouter router) {
    router.route(
        GroupQuery.class,
        Allowance.SEARCHES,
        (client, query) ->
            store(client)
                .read(
                    caller -> new Groups(caller).listed(),
                    groups -> GroupPresenter.sendListed(client, query.context(), groups)));
    router.route(
        GroupMemberQuery.class,
        Allowance.REQUESTS,
        (client, query) ->
            store(client)
                .read(
                    caller ->
                        new Groups(caller).find(query.group()).filter(group -> !group.hidden()),
                    group -> GroupPresenter.sendMembers(client, query, group)));
    router.route(GroupCandidatesRequest.class, Allowance.SEARCHES, GroupsFeature::sendCandidates);
  }

  private static void invite(PlayerClient client, String name) {
    if (Allowance.INVITATIONS.take(client.player())) {
      store(client)
          .write(
              caller -> new Joining(caller).invite(name),
              refusal -> refusal.ifPresent(why -> GroupPresenter.sendRefusal(client, name, why)));
    } else {
      GroupPresenter.sendRefusal(
          client, name, new Joining.Refusal(OptionalInt.of(Invitations.ASKED_ALREADY)));
    }
  }

  private static void ask(PlayerClient client, GroupJoinRequest request) {
    IntConsumer refuse =
        status ->
            client.send(
                new GroupJoinRequestResponse(
                    status, client.player().characterId(), 0, request.groupName(), ""));
    if (Allowance.INVITATIONS.take(client.player())) {
      store(client)
          .write(
              caller -> new Joining(caller).ask(request.groupName(), request.leaveOwn()),
              status -> status.ifPresent(refuse));
    } else {
      refuse.accept(Joining.ASKED_ALREADY);
    }
  }

  private static void sendCandidates(PlayerClient client, GroupCandidatesRequest request) {
    Player self = client.player();
    Set<Integer> excluded = new HashSet<>(request.excluded());
    String near =
        client.map().players().stream()
            .filter(other -> other != self && client.knows(other))
            .map(Player::characterId)
            .toList()
            .toString();
    store(client)
        .read(
            caller ->
                request.nearby()
                    ? caller.people("WHERE id IN (SELECT value FROM json_each(?))", near)
                    : new Contacts(caller).list(Contacts.Kind.FRIENDS),
            people ->
                client.send(
                    new GroupCandidatesResponse(
                        request.context(),
                        new PersonCommands(client.map())
                            .of(
                                people.stream()
                                    .filter(each -> each.online() && !excluded.contains(each.id()))
                                    .limit(MAX_CANDIDATES)
                                    .toList()))));
  }

  private static SharedStore store(PlayerClient client) {
    return SharedStore.of(client.player());
  }
}
